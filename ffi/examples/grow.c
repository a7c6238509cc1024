// Grows the default grammar on a worker and reads its mesh. It is both C99 and C++.
#include <stdio.h>
#include <stdlib.h>

#include "graftwork.h"

static void check(GraftworkResult result) {
    if (result != GRAFTWORK_RESULT_OK) {
        fprintf(stderr, "graftwork: %s\n", graftwork_error_get());
        exit(1);
    }
}

int main(int argc, char **argv) {
    check(graftwork_version_check(GRAFTWORK_ABI_MAJOR, GRAFTWORK_ABI_MINOR));

    GraftworkSettings settings;
    check(graftwork_settings_init(&settings));
    settings.seed = 7;
    settings.edges = 300;

    GraftworkPlayer player;
    check(graftwork_player_create(GRAFTWORK_AXES_GLTF, 0, &player));
    check(graftwork_player_set_settings(player, &settings));
    check(graftwork_player_load_builtin(player, argc > 1 ? argv[1] : NULL));
    check(graftwork_player_start_worker(player));
    check(graftwork_player_finish(player)); // A game would call graftwork_player_update each frame instead.

    GraftworkMeshInfo mesh;
    check(graftwork_mesh_get_info(player, &mesh));
    for (uint32_t surface = 0; surface < mesh.surface_count; surface++) {
        char name[256];
        check(graftwork_player_get_text(player, GRAFTWORK_TEXT_SURFACE, surface, name, sizeof name, NULL));

        size_t count; // Ask for the size, then fill. Normals, UVs and indices come the same way.
        check(graftwork_surface_get_positions(player, surface, NULL, 0, &count));
        float *positions = (float *)malloc(count * sizeof(float));
        check(graftwork_surface_get_positions(player, surface, positions, count, NULL));
        printf("%s: %zu vertices, the first at %.2f %.2f %.2f\n", name, count / 3, positions[0], positions[1],
               positions[2]);
        free(positions);
    }

    check(graftwork_player_destroy(player));
    return 0;
}
