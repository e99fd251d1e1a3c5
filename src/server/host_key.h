/* The server's Ed25519 host key, and the fingerprints of keys. */
#ifndef BAYOU_SERVER_HOST_KEY_H
#define BAYOU_SERVER_HOST_KEY_H

#include <libssh/libssh.h>

#include "base/error.h"

constexpr size_t FINGERPRINT_SIZE = 64;

/* Loads `directory`/host_key, and generates it first if it is missing. Returns nullptr on error. */
[[nodiscard]] ssh_key host_key_load(const char *directory, Error *error);

/* Writes "SHA256:...", as OpenSSH prints it. */
[[nodiscard]] bool host_key_format_fingerprint(ssh_key key,
                                               char fingerprint[static FINGERPRINT_SIZE]);

#endif
