// The wrapper's tests of learning, for main.cpp.
#pragma once

#include "expect.hpp"
#include "graftwork/learner.hpp"
#include "graftwork/runner.hpp"

namespace graftwork {

struct Block {
    Point corner, size;
};
const Block hall{{0, 0, 0}, {800, 600, 300}}, wing{{600, 0, 0}, {600, 300, 200}}, tower{{100, 200, 100}, {200, 200, 500}};
const std::array<float, 4> rust{0.6f, 0.13f, 0.002f, 1};

// With a material for each side, a mirrored result would show. Fronts are along (p1 - p2) x (p0 - p2), as in Unreal.
const struct Side {
    const char *name;
    Point normal;
    std::vector<uint32_t> indices;
} sides[] = {
    {"under", {0, 0, -1}, {0, 3, 2, 0, 1, 3}}, {"roof", {0, 0, 1}, {4, 7, 5, 4, 6, 7}},
    {"left", {0, -1, 0}, {0, 5, 1, 0, 4, 5}},  {"right", {0, 1, 0}, {2, 7, 6, 2, 3, 7}},
    {"back", {-1, 0, 0}, {0, 6, 4, 0, 2, 6}},  {"front", {1, 0, 0}, {1, 7, 3, 1, 5, 7}},
};

inline void add_blocks(Learner &learner, GraftworkModel model, std::initializer_list<Block> blocks) {
    const std::vector<Point> cube{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}};
    GraftworkPart part = default_part();
    part.model = model;
    set_linear_color(part, rust);
    for (const Block &block : blocks) {
        for (size_t axis = 0; axis < 3; axis++) {
            part.transform[4 * axis] = block.size[axis];
            part.transform[9 + axis] = block.corner[axis];
        }
        for (size_t side = 0; side < 6; side++) {
            // Mirroring swaps a side with its opposite.
            part.material = sides[block.size[2 - side / 2] < 0 ? side ^ 1 : side].name;
            EXPECT(learner.add_triangles(part, cube, sides[side].indices));
        }
    }
}

inline Learner learner_of(std::initializer_list<Block> blocks) {
    Learner learner;
    EXPECT(learner.create(GRAFTWORK_AXES_UNREAL));
    add_blocks(learner, GRAFTWORK_MODEL_EXAMPLE, blocks);
    return learner;
}

inline Shape grow(Learner &learner) {
    Runner runner(GRAFTWORK_AXES_UNREAL);
    EXPECT(learner.finish() && runner.generate({{"learned", learner.grammar()}}, Mode::AtOnce));
    return runner.shape();
}

inline void a_blockout_learns_and_its_result_is_not_mirrored() {
    Learner learner = learner_of({hall, wing}), mirrored = learner_of({hall, {{1200, 0, 0}, {-600, 300, 200}}});
    size_t checked = 0;
    for (const Surface &surface : grow(learner).surfaces) {
        for (const Side &side : sides) {
            if (surface.name != side.name) continue;
            for (Point normal : surface.normals) EXPECT(dot(normal, side.normal) > 0.99f);
            for (size_t channel = 0; channel < 4; channel++) EXPECT(std::fabs(surface.linear_color[channel] - rust[channel]) < 0.01f);
            checked++;
        }
    }
    EXPECT(checked == 5 && learner.report().example_rules > 0 && learner.report_text().find("right side out") == std::string::npos);
    EXPECT(mirrored.start_worker());
    while (mirrored.working()) {}
    EXPECT(mirrored.grammar() == learner.grammar() && mirrored.report_text() == learner.report_text());
}

inline void an_edit_and_a_drawing_learn() {
    Learner learner = learner_of({hall});
    EXPECT(learner.finish());
    const uint32_t rules = learner.report().example_rules;
    add_blocks(learner, GRAFTWORK_MODEL_BEFORE, {hall});
    add_blocks(learner, GRAFTWORK_MODEL_AFTER, {hall, wing});
    EXPECT(learner.grammar().empty() && learner.finish() && learner.report().example_rules == rules + 1);

    EXPECT(learner.create(GRAFTWORK_AXES_UNREAL, 0, 2));
    EXPECT(learner.add_outline(default_part(), {{0, 0, 0}, {900, 0, 0}, {900, 700, 0}, {0, 700, 0}}));
    EXPECT(learner.add_line(default_part(), {{400, 0, 0}, {400, 700, 0}}) && !learner.add_line(default_part(), {}));
    EXPECT(!grow(learner).lines.empty() && learner.report().corners == 6);
}

inline void a_faulty_blockout_is_placed_in_centimetres() {
    const Outcome outcome = learner_of({hall, {{800, 600, 300}, {200, 200, 200}}}).finish();
    EXPECT(outcome.code == GRAFTWORK_RESULT_BAD_LESSON && outcome.message.find("at (800, 600, 300): ") == 0);
}

inline void cancel_disposal_and_shutdown_stop_learners() {
    GraftworkLearnerOptions thorough = default_options();
    thorough.effort = 1000;
    thorough.rotate = thorough.mirror = 1;
    Learner learner = learner_of({hall, wing, tower});
    EXPECT(learner.set_options(thorough) && learner.start_worker() && learner.working());
    EXPECT(learner.cancel() && !learner.working() && learner.grammar().empty() && learner.start_worker());
    const GraftworkLearner handle = learner.handle();
    learner = learner_of({hall, wing, tower});
    EXPECT(graftwork_learner_cancel(handle) == GRAFTWORK_RESULT_BAD_HANDLE);
    EXPECT(learner.set_options(thorough) && learner.start_worker() && shut_down() && !learner.working() && !learner.finish());
}

}  // namespace graftwork
