#include "formats/writer.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "formats/span.h"
#include "os/file.h"

static const char KNOWN_EXTENSIONS[] = "png jpg jpeg gif bmp webp tif tiff pbm pgm ppm svg pdf eps "
                                       "html json csv xlsx npy scen txt gz zip";

bool writer_is_standard_output(const char *name)
{
    FileIdentity file = file_identify_path(name);
    FileIdentity standard_output = file_identify_descriptor(STDOUT_FILENO);
    return strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0 ||
           file_is_same(&file, &standard_output);
}

bool writer_has_extension(const char *name, const char *extensions)
{
    const char *dot = strrchr(name, '.');
    return dot && span_is_one_of(span_from_string(dot + 1), extensions);
}

bool writer_validate_extension(const char *name, const char *content_description,
                               const char *extensions, Error *error)
{
    if (!writer_has_extension(name, KNOWN_EXTENSIONS) || writer_has_extension(name, extensions))
        return true;
    return error_set(error, ERROR_USAGE, "cannot write %s as %.300s: use the extension .%.*s",
                     content_description, name, (int)strcspn(extensions, " "), extensions);
}

static mode_t get_default_mode()
{
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

static FILE *open_temporary_file(Writer *writer, mode_t mode)
{
    file_follow_links(writer->name, writer->final_path);
    text_format(writer->temporary_path, sizeof writer->temporary_path, "%s.XXXXXX",
                writer->final_path);
    int descriptor = file_create_temporary(writer->temporary_path);
    if (descriptor < 0)
        return nullptr;
    fchmod(descriptor, mode);
    return fdopen(descriptor, "wb");
}

/* Whether `name` is an inherited descriptor, whose file the shell has already truncated or not. */
static bool is_descriptor_path(const char *name)
{
    Span path = span_from_string(name);
    return span_equals(path, "/dev/stderr") || span_starts_with(path, "/dev/fd/") ||
           span_starts_with(path, "/proc/self/fd/");
}

bool writer_open(Writer *writer, const char *name, Error *error)
{
    *writer = (Writer){.name = name};
    struct stat status;
    if (writer_is_standard_output(name))
        *writer = (Writer){.file = stdout, .name = "standard output"};
    else if (stat(name, &status) != 0)
        writer->file = errno == ENOENT ? open_temporary_file(writer, get_default_mode()) : nullptr;
    else if (!S_ISREG(status.st_mode) || is_descriptor_path(name))
        writer->file = fopen(name, "ab");
    else if (access(name, W_OK) == 0)
        writer->file = open_temporary_file(writer, status.st_mode & ACCESSPERMS);
    return writer->file || error_set_from_errno(error, "cannot write %s", name);
}

static void release_file(Writer *writer, bool removes_temporary_file)
{
    if (writer->file != stdout)
        fclose(writer->file);
    if (writer->temporary_path[0] && removes_temporary_file)
        unlink(writer->temporary_path);
    if (writer->temporary_path[0])
        file_release_temporary();
}

bool writer_close(Writer *writer, Error *error)
{
    bool succeeded = fflush(writer->file) == 0 && !ferror(writer->file);
    if (succeeded && writer->temporary_path[0])
        succeeded = fsync(fileno(writer->file)) == 0 &&
                    rename(writer->temporary_path, writer->final_path) == 0;
    if (!succeeded)
        error_set_from_errno(error, "cannot write %s", writer->name);
    release_file(writer, !succeeded);
    return succeeded;
}

void writer_discard(Writer *writer)
{
    release_file(writer, true);
}
