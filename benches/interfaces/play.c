// Generates and reads the mesh through the C ABI. Usage: play GRAMMAR
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "graftwork.h"

#define CHECK(call) ((call) == GRAFTWORK_RESULT_OK ? (void)0 : (fputs(graftwork_error_get(), stderr), exit(1)))

// Asks for an array's size, and has it filled. Each element is four bytes.
#define READ(function, ...)                                \
    do {                                                   \
        size_t count;                                      \
        CHECK(function(__VA_ARGS__, NULL, 0, &count));     \
        void *array = malloc(count * 4);                   \
        CHECK(function(__VA_ARGS__, array, count, NULL));  \
        free(array);                                       \
    } while (0)

static uint8_t grammar[1 << 22];

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;
    GraftworkPlayer player;
    CHECK(graftwork_player_create(GRAFTWORK_AXES_GLTF, 0, &player));
    CHECK(graftwork_player_load(player, "grammar", grammar, fread(grammar, 1, sizeof grammar, file)));
    fclose(file);

    clock_t started = clock();
    CHECK(graftwork_player_finish(player));
    GraftworkMeshInfo mesh;
    CHECK(graftwork_mesh_get_info(player, &mesh));
    for (uint32_t surface = 0; surface < mesh.surface_count; surface++) {
        READ(graftwork_surface_get_positions, player, surface);
        READ(graftwork_surface_get_normals, player, surface);
        READ(graftwork_surface_get_uvs, player, surface);
        READ(graftwork_surface_get_indices, player, surface);
    }
    READ(graftwork_lines_get_positions, player);
    READ(graftwork_lines_get_indices, player);
    printf("time\t%f\n", (double)(clock() - started) * 1e3 / CLOCKS_PER_SEC);

    GraftworkStatus status;
    CHECK(graftwork_player_get_status(player, &status));
    printf("edges\t%u\n", status.edges);
    CHECK(graftwork_player_destroy(player));
    return 0;
}
