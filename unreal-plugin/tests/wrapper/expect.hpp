#pragma once

#include <cstdio>
#include <cstdlib>

#define EXPECT(condition) \
    ((condition) ? void() : (std::fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition), std::exit(1)))
