// Learns a grammar from a hall with a tower, and prints its .graft file. It is both C99 and C++.
#include <stdio.h>
#include <stdlib.h>

#include "graftwork.h"

static void check(GraftworkResult result) {
    if (result == GRAFTWORK_RESULT_OK) return;
    fprintf(stderr, "graftwork: %s\n", graftwork_error_get());
    exit(1);
}

static void add_box(GraftworkLearner learner, double x, double z, double side, double height) {
    static const float cube[24] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    static const uint32_t indices[36] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                         2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    GraftworkPart part;
    check(graftwork_part_init(&part));
    part.material = "stone";
    part.transform[0] = part.transform[8] = side;
    part.transform[4] = height;
    part.transform[9] = x;
    part.transform[11] = z;
    check(graftwork_learner_add_triangles(learner, &part, cube, 24, indices, 36));
}

int main(void) {
    check(graftwork_version_check(GRAFTWORK_ABI_MAJOR, GRAFTWORK_ABI_MINOR));

    GraftworkLearner learner;
    check(graftwork_learner_create(GRAFTWORK_AXES_GLTF, 0, 3, &learner));
    add_box(learner, 0, 0, 8, 3);
    add_box(learner, 2, 3, 3, 7);
    check(graftwork_learner_start_worker(learner));
    check(graftwork_learner_finish(learner)); // An editor would first poll graftwork_learner_get_status.

    size_t count;
    check(graftwork_learner_get_grammar(learner, NULL, 0, &count));
    uint8_t *file = (uint8_t *)malloc(count);
    check(graftwork_learner_get_grammar(learner, file, count, NULL));
    fwrite(file, 1, count, stdout); // Or pass it to graftwork_player_load.
    free(file);

    check(graftwork_learner_destroy(learner));
    return 0;
}
