// Guides, brushes and dressing, in Unreal's axes.
#pragma once

#include <set>

#include "expect.hpp"
#include "graftwork/runner.hpp"
#include "graftwork/sections.hpp"

namespace steering {

using namespace graftwork;

// The sign is a box that lies to the right of its origin, in front of it and above it.
constexpr const char *signs = R"({"props": {"sign": [{"box": [0.4, 0.2, 0.1], "at": [0.3, -0.2, 0.1]}]},
    "decorations": [{"faces": "*", "only": "upright", "scatter": 0.1, "place": "sign"}]})";

inline Request town() {
    Request request;
    request.grammar = find_builtin("hamlet");
    request.dressing = no_dressing;
    request.settings.edges = 1200;
    request.set_size({10000, 8000, 0}, centimetres_per_unit);
    return request;
}

inline Runner grown(const Request &request) {
    Runner runner(GRAFTWORK_AXES_UNREAL);
    EXPECT(runner.generate(request, Mode::AtOnce) && runner.poll().errors.empty());
    return runner;
}

// The corners that stand above the ground, and pass a test.
template <class Test>
std::set<Point> built(const Runner &runner, Test test) {
    std::set<Point> points;
    for (const Surface &surface : runner.shape().surfaces) {
        for (const Point &at : surface.positions) {
            if (at[2] > 1 && test(at)) points.insert(at);
        }
    }
    return points;
}

inline std::set<Point> built(const Runner &runner) {
    return built(runner, [](Point) { return true; });
}

// A quarter turn puts it from 500 to 6500 along x, and from -4500 to -500 along y.
inline Volume corner_plot() { return {{-2000, -3000, -1500}, {2000, 3000, 3000}, {0, 1, 0, -1, 0, 0, 0, 0, 1, 3500, -2500, 0}, {}}; }
inline bool in_plot(Point at) { return at[0] > 500.1f && at[0] < 6499.9f && at[1] > -4499.9f && at[1] < -500.1f; }

inline void volumes_and_density_lie_where_the_user_sees_them() {
    Request request = town();
    EXPECT(!built(grown(request), in_plot).empty());
    request.guide.volumes = {{GRAFTWORK_ZONE_KEEP_OUT, corner_plot()}};
    const Runner around = grown(request);
    EXPECT(built(around, in_plot).empty() && built(around).size() > 100);

    request.guide = {};
    request.guide.density = {0, 1, 0, 0};
    request.guide.density_columns = 2;
    const Runner mapped = grown(request);
    const auto top_right = [](Point at) { return at[0] > 5000 && at[1] < -4000; };
    EXPECT(5 * built(mapped, top_right).size() > 4 * built(mapped).size());
}

inline void a_brush_changes_its_region_alone_and_is_stored() {
    Runner runner = grown(town());
    const auto outside = [](Point at) { return at[0] < 499 || at[0] > 6501 || at[1] < -4501 || at[1] > -499; };
    const std::set<Point> kept = built(runner, outside);
    for (GraftworkBrush brush : {GRAFTWORK_BRUSH_REROLL, GRAFTWORK_BRUSH_ERASE, GRAFTWORK_BRUSH_GROW}) {
        const std::set<Point> before = built(runner);
        EXPECT(runner.brush(brush, {corner_plot()}, {}) && runner.poll().store && runner.shows_result());
        EXPECT(built(runner) != before && built(runner, outside) == kept);
        Runner reopened(GRAFTWORK_AXES_UNREAL);
        EXPECT(reopened.restore(runner.result()) && built(reopened) == built(runner));
    }
}

inline void a_faulty_goal_region_or_dressing_loses_nothing() {
    Runner runner = grown(town());
    const Bytes run = runner.result().run;
    const std::set<Point> shown = built(runner);
    Request request = town();
    request.guide.goals = {{GRAFTWORK_GOAL_FACE, "marzipan", 1}};
    EXPECT(!runner.generate(request, Mode::AtOnce) && runner.describe().find("marzipan") != std::string::npos);
    EXPECT(!runner.brush(GRAFTWORK_BRUSH_ERASE, {corner_plot(), Volume{}}, {}) && !runner.redress("{?"));
    const News news = runner.poll();
    EXPECT(news.errors.size() == 3 && !news.store && runner.result().run == run && built(runner) == shown);
    EXPECT(!Runner(GRAFTWORK_AXES_UNREAL).brush(GRAFTWORK_BRUSH_GROW, {corner_plot()}, {}));
}

inline void props_are_stored_and_are_not_mirrored() {
    Runner runner = grown(town()), reopened(GRAFTWORK_AXES_UNREAL);
    const std::set<Point> bare = built(runner);
    EXPECT(runner.shape().props.empty() && runner.redress(signs) && runner.poll().store && built(runner) == bare);
    EXPECT(reopened.restore(runner.result()) && reopened.shape().props.size() == 1);
    const Prop &sign = reopened.shape().props[0];
    EXPECT(sign.name == "sign" && sign.instances.size() > 20 && sign.surfaces.size() == 1);
    Point middle{};
    for (const Point &at : sign.surfaces[0].positions) middle = middle - at * (-1 / static_cast<float>(sign.surfaces[0].positions.size()));
    for (const GraftworkInstance &copy : sign.instances) {
        // As FQuat rotates a vector.
        const Point axis{copy.rotation[0], copy.rotation[1], copy.rotation[2]}, twice = cross(axis, middle) * 2;
        const Point offset = middle - twice * -copy.rotation[3] - cross(twice, axis);
        const Point position{copy.position[0], copy.position[1], copy.position[2]}, up{0, 0, 1};
        const auto holds_it = [&](const Face &face) {
            // Seen from in front of the wall. In Unreal's axes, right is up x forward.
            const Point out = reopened.shape().face_types[face.type].normal, right = cross(up, out * -1);
            const Point miss = offset - right * 30 - out * 20 - up * 15;
            return std::fabs(dot(face.loops[0][0] - position, out)) < 0.5f && dot(miss, miss) < 0.25f;
        };
        EXPECT(std::any_of(reopened.shape().faces.begin(), reopened.shape().faces.end(), holds_it));
    }
}

inline void an_extruded_drawing_is_parted_by_material() {
    Request request;
    request.grammar = find_builtin("circuit");
    request.dressing = R"({"extrude": {"walls": [{"height": 3}]}})";
    const Runner runner = grown(request);
    EXPECT(runner.shape().lines.empty() && !built(runner, [](Point at) { return at[2] == 300; }).empty());
    size_t corners = 0;
    for (const Surface &surface : runner.shape().surfaces) corners += surface.indices.size();
    for (const Section &section : make_sections(runner.shape(), [](const std::string &) { return true; })) {
        corners -= section.indices.size();
    }
    EXPECT(corners == 0);
}

}  // namespace steering
