// Runs the wrapper against the real library. With no arguments, it lists its tests.
// Usage: wrapper TEST GRAMMAR OBJ SEED EDGES, where OBJ is the command line's mesh for the others.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <sstream>

#include "graftwork/runner.hpp"

using namespace graftwork;

#define EXPECT(condition) \
    ((condition) ? void() : (std::fprintf(stderr, "line %d: expected %s\n", __LINE__, #condition), std::exit(1)))

namespace {

Request request;
const char *obj_path;
const Grammar faulty{"faulty.graft", {'{', '?'}};

struct Rig : Runner {
    Rig() : Runner(GRAFTWORK_AXES_UNREAL) {}
    void run_out() {
        while (busy()) update(0.016, 0.001);
    }
};

Rig generated() {
    Rig rig;
    EXPECT(rig.generate(request, Mode::AtOnce));
    const News news = rig.poll();
    EXPECT(news.finished && news.store && news.redraw && news.errors.empty() && !rig.shape().surfaces.empty());
    return rig;
}

// It cannot end before it is stopped.
Request endless() {
    Request longer = request;
    longer.settings.steps = 4000000000;
    return longer;
}

std::vector<Point> corners(const Shape &shape) {
    std::vector<Point> points;
    for (const Surface &surface : shape.surfaces) {
        for (uint32_t index : surface.indices) points.push_back(surface.positions[index]);
    }
    return points;
}

bool close(Point a, Point b) { return dot(a - b, a - b) < 0.01f; }

void every_mode_gives_one_drawing() {
    for (Mode mode : {Mode::OverFrames, Mode::OnWorker}) {
        Rig rig;
        EXPECT(rig.generate(request, mode));
        rig.run_out();
        EXPECT(rig.poll().finished && corners(rig.shape()) == corners(generated().shape()));
        EXPECT(!rig.poll().finished);
    }
}

void a_stepped_run_is_stored_and_played_on() {
    Rig rig, reopened;
    EXPECT(rig.step(request) && rig.step(request) && rig.player().status().steps == 2 && rig.poll().store);
    EXPECT(rig.describe().find('\n') != std::string::npos);
    EXPECT(reopened.restore(rig.result()) && corners(reopened.shape()) == corners(rig.shape()));
    EXPECT(reopened.play(request) && reopened.busy() && reopened.player().status().steps == 2);
    EXPECT(reopened.pause() && !reopened.busy() && reopened.play(request));
    reopened.run_out();
    EXPECT(corners(reopened.shape()) == corners(generated().shape()));
    EXPECT(describe_tallies(reopened.player()).find(" of ") != std::string::npos);
    const Request defaults{request.grammar};
    EXPECT(rig.step(defaults) && reopened.restore(rig.result()) && reopened.step(defaults));
    EXPECT(reopened.player().status().steps == 2);
    Request other = request;
    other.settings.seed++;
    EXPECT(rig.step(other) && rig.player().status().steps == 1);
    EXPECT(rig.reset() && rig.result().run.empty() && rig.shape().surfaces.empty());
}

void a_folder_cycles_and_skips_faulty_files() {
    Rig rig = generated();
    const Bytes before = rig.result().run;
    rig.dwell = 0;
    EXPECT(is_grammar_file("a/B.JSON") && !is_grammar_file("a/b.txt"));
    EXPECT(rig.load_folder({{"z.graft", request.grammar.bytes}, faulty, {"a.graft", request.grammar.bytes}}, 3));
    for (const char *name : {"a.graft", "z.graft", "a.graft"}) {
        while (rig.player().text(GRAFTWORK_TEXT_NAME) != name) {
            EXPECT(rig.busy());
            rig.update(1, 0.2);
        }
    }
    const News news = rig.poll();
    EXPECT(!news.store && news.warnings.size() == 1 && news.warnings[0].find(faulty.name) != std::string::npos);
    EXPECT(rig.reset() && rig.step(request) && rig.previewing() && rig.result().run == before);
    rig.cancel();
    EXPECT(!rig.previewing() && corners(rig.shape()) == corners(generated().shape()));
}

void errors_say_why_and_lose_nothing() {
    Rig rig = generated();
    const Result before = rig.result();
    Request negative = request;
    negative.settings.size[0] = -1;
    EXPECT(!rig.generate({faulty}, Mode::AtOnce) && !rig.play(negative) && !rig.load_folder({faulty}, 1));
    const News news = rig.poll();
    EXPECT(news.errors.size() == 3 && !news.errors[0].empty() && !news.redraw && rig.result().run == before.run);
    EXPECT(validate(faulty).code == GRAFTWORK_RESULT_BAD_GRAMMAR && validate(builtins().at(0)));
    EXPECT(validate(find_builtin("")) && !validate(find_builtin("no such grammar")));
    EXPECT(!rig.restore({before.grammar, faulty.bytes}) && rig.result().run == faulty.bytes);
    EXPECT(rig.shape().surfaces.empty() && rig.shape().face_of_triangle(0) == -1);
}

void cancel_brings_the_result_back() {
    for (Mode mode : {Mode::OverFrames, Mode::OnWorker}) {
        Rig rig = generated();
        const std::vector<Point> before = corners(rig.shape());
        EXPECT(rig.generate(endless(), mode));
        rig.update(0.016, 0);
        EXPECT(rig.busy() && (mode != Mode::OnWorker || corners(rig.shape()) == before));
        EXPECT(rig.shows_result() == (mode == Mode::OnWorker));
        rig.cancel();
        EXPECT(rig.shows_result());
        const News news = rig.poll();
        EXPECT(news.cancelled && !news.finished && !news.store && !rig.busy() && corners(rig.shape()) == before);
    }
}

void disposal_and_shutdown_stop_workers() {
    GraftworkPlayer handle{};
    {
        Rig rig;
        EXPECT(rig.generate(endless(), Mode::OnWorker));
        handle = rig.player().handle();
        const Rig moved = std::move(rig);
        EXPECT(moved.busy() && !rig.busy());
    }
    EXPECT(graftwork_player_check(handle) == GRAFTWORK_RESULT_BAD_HANDLE);
    Rig rig;
    EXPECT(rig.generate(endless(), Mode::OnWorker) && shut_down() && !rig.busy());
    EXPECT(rig.generate(request, Mode::AtOnce));
}

void struct_layouts_match_the_library() {
    static_assert(sizeof(GraftworkSettings) == 48 && sizeof(GraftworkStatus) == 64 && sizeof(GraftworkTally) == 88);
    Request sized = request;
    sized.set_size({7000, 0, 0}, centimetres_per_unit);
    EXPECT(sized.settings.size[0] == 70 && sized.settings.size[1] > 0);
    sized.set_size({7000, 5000, 3000}, centimetres_per_unit);
    Rig rig;
    EXPECT(rig.generate(sized, Mode::AtOnce));
    const GraftworkSettings settings = rig.player().settings();
    EXPECT(std::memcmp(&settings, &sized.settings, sizeof settings) == 0);
    uint64_t steps = 0;
    for (const GraftworkTally &tally : rig.player().tallies()) {
        uint64_t tries = tally.successes;
        for (uint64_t rejected : tally.rejections) tries += rejected;
        EXPECT(tries == tally.tries);
        steps += tally.successes;
    }
    EXPECT(steps > 0 && steps == rig.player().status().steps);
    GraftworkMeshInfo mesh{};
    EXPECT(Outcome(graftwork_mesh_get_info(rig.player().handle(), &mesh)));
    EXPECT(close({mesh.far_corner[0], mesh.far_corner[1], mesh.far_corner[2]}, {7000, -5000, 3000}));
}

// The .obj is right-handed with y up, in metres. Swapping two axes makes it left-handed with z up.
void the_command_lines_drawing_in_unreals_axes() {
    std::ifstream obj(obj_path);
    std::vector<Point> positions, expected;
    for (std::string line, kind; std::getline(obj, line);) {
        std::istringstream words(line);
        if (!(words >> kind)) continue;
        Point at{};
        if (kind == "v" && words >> at[0] >> at[2] >> at[1]) positions.push_back(at * 100);
        for (std::string corner; kind == "f" && words >> corner;) expected.push_back(positions.at(std::stoul(corner) - 1));
    }
    const std::vector<Point> actual = corners(generated().shape());
    EXPECT(std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(), close));
    // A symmetric shape would hide a mirroring.
    for (size_t axis = 0; axis < 3; axis++) {
        const auto [low, high] =
            std::minmax_element(actual.begin(), actual.end(), [&](Point a, Point b) { return a[axis] < b[axis]; });
        const float across = (*low)[axis] + (*high)[axis];
        EXPECT(std::any_of(actual.begin(), actual.end(), [&](Point mirrored) {
            mirrored[axis] = across - mirrored[axis];
            return std::none_of(actual.begin(), actual.end(), [&](Point at) { return close(at, mirrored); });
        }));
    }
}

// Unreal takes a triangle's front to be along (p1 - p2) x (p0 - p2).
void triangles_face_outwards_and_know_their_faces() {
    const Shape shape = generated().shape();
    int triangle = 0;
    for (const Surface &surface : shape.surfaces) {
        for (size_t at = 0; at < surface.indices.size(); at += 3) {
            const auto corner = [&](size_t which) { return surface.positions[surface.indices[at + which]]; };
            const Point normal = surface.normals[surface.indices[at]];
            EXPECT(dot(cross(corner(1) - corner(2), corner(0) - corner(2)), normal) > 0);
            EXPECT(std::fabs(dot(surface.tangents[surface.indices[at]].along_u, normal)) < 0.01f);
            const Face *face = shape.face(shape.face_of_triangle(triangle++));
            EXPECT(face && shape.face_types[face->type].surface == surface.name);
            EXPECT(std::fabs(dot(face->loops.at(0).at(0) - corner(0), normal)) < 0.1f);
        }
        EXPECT(!shape.find_faces(surface.name).empty());
    }
    EXPECT(shape.face_of_triangle(triangle) == -1 && !shape.face(-1) && shape.find_faces("").size() == shape.faces.size());
}

void a_flat_drawing_has_ribbons_above_it() {
    Rig rig;
    EXPECT(rig.generate({builtins().back(), request.settings}, Mode::AtOnce));
    const Shape &shape = rig.shape();
    EXPECT(!shape.lines.empty() && shape.surfaces.back().positions.size() == 2 * shape.lines.size());
    for (Point at : shape.surfaces.back().positions) EXPECT(at[2] > 0);
}

#define TEST(name) {#name, name}
const std::pair<const char *, void (*)()> tests[] = {
    TEST(every_mode_gives_one_drawing),
    TEST(a_stepped_run_is_stored_and_played_on),
    TEST(a_folder_cycles_and_skips_faulty_files),
    TEST(errors_say_why_and_lose_nothing),
    TEST(cancel_brings_the_result_back),
    TEST(disposal_and_shutdown_stop_workers),
    TEST(struct_layouts_match_the_library),
    TEST(the_command_lines_drawing_in_unreals_axes),
    TEST(a_flat_drawing_has_ribbons_above_it),
    TEST(triangles_face_outwards_and_know_their_faces),
};

}  // namespace

int main(int count, char **arguments) {
    if (count == 1) {
        for (const auto &test : tests) std::puts(test.first);
        return 0;
    }
    EXPECT(count == 6);
    std::ifstream file(arguments[2], std::ios::binary);
    request.grammar = {arguments[2], Bytes(std::istreambuf_iterator<char>(file), {})};
    obj_path = arguments[3];
    request.settings.seed = std::stoull(arguments[4]);
    request.settings.edges = static_cast<uint32_t>(std::stoul(arguments[5]));
    for (const auto &test : tests) {
        if (std::strcmp(test.first, arguments[1]) == 0) return test.second(), 0;
    }
    return 2;
}
