#include "storage/map_library.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "formats/map_file.h"
#include "formats/writer.h"
#include "os/directory.h"

static const char LIST_NAME[] = "/maps.list";
static const char UNSAVED_DIRECTORY_NAME[] = "/unsaved";

static void append_path(MapLibrary *library, const char *path)
{
    char *absolute_path =
        library->count < MAP_LIBRARY_MAX_COUNT ? realpath(path, nullptr) : nullptr;
    bool is_new = absolute_path && !strchr(absolute_path, '\n');
    for (int i = 0; is_new && i < library->count; i++)
        is_new = strcmp(library->paths[i], absolute_path) != 0;
    if (is_new)
        library->paths[library->count++] = absolute_path;
    else
        free(absolute_path);
}

void map_library_load(MapLibrary *library)
{
    char path[PATH_MAX];
    directory_get_state_path(path, sizeof path, LIST_NAME);
    FILE *file = fopen(path, "r");
    if (!file)
        return;
    while (fgets(path, sizeof path, file)) {
        *strchrnul(path, '\n') = '\0';
        append_path(library, path);
    }
    fclose(file);
}

void map_library_free(MapLibrary *library)
{
    while (library->count > 0)
        free(library->paths[--library->count]);
}

static bool write_list(const MapLibrary *library, Error *error)
{
    char path[PATH_MAX];
    directory_get_state_path(path, sizeof path, "");
    if (!directory_create_path(path, error))
        return false;
    text_append(path, sizeof path, "%s", LIST_NAME);
    Writer writer;
    if (!writer_open(&writer, path, error))
        return false;
    for (int i = 0; i < library->count; i++)
        fprintf(writer.file, "%s\n", library->paths[i]);
    return writer_close(&writer, error);
}

void map_library_add_path(MapLibrary *library, const char *path)
{
    MapLibrary updated = {};
    append_path(&updated, path);
    map_library_load(&updated); /* another game may have changed the list */
    for (int i = 0; i < library->count; i++)
        append_path(&updated, library->paths[i]);
    map_library_free(library);
    *library = updated;
    write_list(library, &(Error){});
}

bool map_library_write_unsaved(const World *world, char path[static PATH_MAX], Error *error)
{
    directory_get_state_path(path, PATH_MAX, UNSAVED_DIRECTORY_NAME);
    if (!directory_create_path(path, error))
        return false;
    text_append(path, PATH_MAX, "/map-%jd-%d.txt", (intmax_t)time(nullptr), getpid());
    return map_file_save(world, path, MAP_AS_TEXT, error);
}

static int is_map_entry(const struct dirent *entry)
{
    return writer_has_extension(entry->d_name, "txt");
}

bool map_library_find_unsaved(char path[static PATH_MAX])
{
    directory_get_state_path(path, PATH_MAX, UNSAVED_DIRECTORY_NAME);
    struct dirent **entries = nullptr;
    int count = scandir(path, &entries, is_map_entry, alphasort);
    if (count > 0)
        text_append(path, PATH_MAX, "/%s", entries[count - 1]->d_name);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free((void *)entries);
    return count > 0;
}
