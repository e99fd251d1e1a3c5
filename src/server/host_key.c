#include "server/host_key.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/*
 * Creates `path` atomically with mode 0600, which libssh's own export does not. link() never
 * replaces a file, so two servers that start together end up with the same key.
 */
static bool write_key_file(const char *path, const char *text, Error *error)
{
    char temporary_path[PATH_MAX + sizeof ".XXXXXX"];
    text_format(temporary_path, sizeof temporary_path, "%s.XXXXXX", path);
    int file = mkstemp(temporary_path);
    bool is_written = file >= 0 && dprintf(file, "%s", text) >= 0 && fsync(file) == 0 &&
                      (link(temporary_path, path) == 0 || errno == EEXIST);
    if (!is_written)
        error_set_from_errno(error, "cannot write the host key %s", path);
    if (file >= 0) {
        close(file);
        unlink(temporary_path);
    }
    return is_written;
}

static bool generate_key_file(const char *path, Error *error)
{
    ssh_key key = nullptr;
    char *text = nullptr;
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    int result = ssh_pki_generate_key(SSH_KEYTYPE_ED25519, nullptr, &key);
#else
    int result = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key);
#endif
    if (result == SSH_OK)
        result = ssh_pki_export_privkey_base64(key, nullptr, nullptr, nullptr, &text);
    bool is_written = result == SSH_OK
                          ? write_key_file(path, text, error)
                          : error_set(error, ERROR_SYSTEM, "libssh cannot generate an Ed25519 key");
    ssh_string_free_char(text);
    ssh_key_free(key);
    return is_written;
}

ssh_key host_key_load(const char *directory, Error *error)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/host_key", directory);
    if (access(path, F_OK) != 0 && !generate_key_file(path, error))
        return nullptr;

    ssh_key key = nullptr;
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        error_set_from_errno(error, "cannot read the host key %s", path);
    else if (status.st_mode & (S_IRWXG | S_IRWXO))
        error_set(error, ERROR_INVALID_INPUT,
                  "the host key %s is accessible to other users: set its mode to 600", path);
    else if (ssh_pki_import_privkey_file(path, "", nullptr, nullptr, &key) != SSH_OK)
        error_set(error, ERROR_INVALID_INPUT,
                  "the host key %s is corrupt: restore it, or remove it to generate another", path);
    return key;
}

bool host_key_format_fingerprint(ssh_key key, char fingerprint[static FINGERPRINT_SIZE])
{
    unsigned char *hash = nullptr;
    size_t hash_size = 0;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &hash_size) != 0)
        return false;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, hash_size);
    text_format(fingerprint, FINGERPRINT_SIZE, "%s", text ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint[0] != '\0';
}
