/* Preloaded into a process, this keeps in $POWER_PLATTER what a disk has been made to promise.
 *
 * A sync of a file under $POWER_FOLDER saves its bytes as "INODE", and a sync of a folder saves its
 * entries there, but only after $POWER_DELAY microseconds, which stand for the disk's own time.
 * "INODE.live" is a hard link, so that no inode's number is used twice. power.py reads all this.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void pin(int platter, int folder, const char *name, unsigned long inode) {
    char live[64];
    sprintf(live, "%lu.live", inode);
    linkat(folder, name, platter, live, 0);
}

static void save_entries(int platter, const char *path, int out) {
    DIR *folder = opendir(path);
    for (struct dirent *entry; (entry = readdir(folder));) {
        pin(platter, dirfd(folder), entry->d_name, entry->d_ino);
        dprintf(out, "%lu %d %s\n", entry->d_ino, entry->d_type == DT_DIR, entry->d_name);
    }
    closedir(folder);
}

static void save_bytes(int fd, off_t size, int out) {
    char *bytes = malloc(size + 1);
    ssize_t got = pread(fd, bytes, size, 0);
    if (got < 0 || write(out, bytes, got) != got) abort();
    free(bytes);
}

int fsync(int fd) {
    char name[64], path[4096] = {0};
    const char *root = getenv("POWER_FOLDER");
    sprintf(name, "/proc/self/fd/%d", fd);
    if (readlink(name, path, sizeof path - 1) < 0 || strncmp(path, root, strlen(root))) return 0;
    int platter = open(getenv("POWER_PLATTER"), O_RDONLY | O_CLOEXEC);
    flock(platter, LOCK_EX);
    struct stat file;
    fstat(fd, &file);
    int out = openat(platter, "next", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (S_ISDIR(file.st_mode)) {
        save_entries(platter, path, out);
    } else {
        pin(platter, AT_FDCWD, path, file.st_ino);
        save_bytes(fd, file.st_size, out);
    }
    close(out);
    usleep(atoi(getenv("POWER_DELAY")));
    sprintf(name, "%lu", file.st_ino);
    renameat(platter, "next", platter, name);
    int syncs = openat(platter, "syncs", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    dprintf(syncs, "%s %s\n", gettid() == getpid() ? "main" : "other", strrchr(path, '/') + 1);
    close(syncs);
    flock(platter, LOCK_UN);
    close(platter);
    return 0;
}

int fdatasync(int fd) { return fsync(fd); }
