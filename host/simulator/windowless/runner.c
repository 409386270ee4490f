// Runs a simulator build with no window: `runner LIBRARY WIDTH HEIGHT [drive]`.
// With `drive` (Linux only) it goes on to obey commands, one a line, and answers each with a line.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include "screen.h"

static void *library;

static uint16_t pixelAt(txScreen *screen, int index) {
	unsigned char *bytes = screen->buffer + index * screenBytesPerPixel;
#if mxLinux
	int red = bytes[2], blue = bytes[0];
#else
	int red = bytes[0], blue = bytes[2];
#endif
	return (red >> 3) << 11 | (bytes[1] >> 2) << 5 | blue >> 3;
}

// A script asks for a row of the picture by posting a buffer to be filled, with the row's number in it.
static void onPost(txScreen *screen, char *buffer, int size) {
	uint16_t *row = (uint16_t *)buffer;
	if (size != screen->width * 2 || row[0] >= screen->height) return;
	int first = row[0] * screen->width;
	for (int x = 0; x < screen->width; x++) row[x] = pixelAt(screen, first + x);
}

static void onAbort(txScreen *screen, int status) {
	void (*explain)(void *, int) = dlsym(library, "probeExplain");
	char *(*describe)(int) = dlsym(library, "fxAbortString");
	// On macOS the library exports nothing but its entry.
	fprintf(stderr, "XS stopped with status %d: %s\n", status, describe ? describe(status) : "");
	if (explain) explain(screen->machine, status);
	exit(1);
}

static void ignore(txScreen *screen) {}
static void ignoreStart(txScreen *screen, double interval) {}

#if mxLinux
// These two take the place of the C library's, for GLib's timers and XS's clocks alike.
static int64_t nowMs = 1000000;

int clock_gettime(clockid_t clock, struct timespec *time) {
	*time = (struct timespec){nowMs / 1000, nowMs % 1000 * 1000000};
	return 0;
}

int gettimeofday(struct timeval *time, void *zone) {
	*time = (struct timeval){nowMs / 1000, nowMs % 1000 * 1000};
	return 0;
}

static void pass(txScreen *screen, int ms) {
	while (ms-- > 0) {
		nowMs++;
		// Bounded, because a timer that waits for the clock by asking for 0 ms would never let it move.
		for (int turn = 0; turn < 8 && g_main_context_iteration(NULL, FALSE); turn++) continue;
		screen->idle(screen);
	}
}

static void drive(txScreen *screen) {
	void (*printMemory)(void *) = dlsym(library, "probePrintMemory");
	char line[64], text[64];
	int a, x, y;
	while (fgets(line, sizeof(line), stdin)) {
		if (strcmp(line, "memory\n") == 0) printMemory(screen->machine);
		else {
			if (sscanf(line, "wait %d", &a) == 1) pass(screen, a);
			else if (sscanf(line, "send %63s", text) == 1) screen->invoke(screen, text, 0);
			else if (sscanf(line, "touch %d %d %d", &a, &x, &y) == 3) screen->touch(screen, a, 0, x, y, 0);
			else if (strcmp(line, "pixels\n") == 0)
				for (int i = 0; i < screen->width * screen->height; i++) printf("%04x", pixelAt(screen, i));
			else exit(2);
			puts("");
		}
		fflush(stdout);
	}
}
#endif

int main(int argc, char **argv) {
	// Lazily, because the keyboard glue names GTK functions that it never calls here.
	library = dlopen(argv[1], RTLD_LAZY);
	if (!library) {
		fprintf(stderr, "%s\n", dlerror());
		return 1;
	}
	int width = atoi(argv[2]), height = atoi(argv[3]);
	txScreen *screen = calloc(1, sizeof(txScreen) + width * height * screenBytesPerPixel);
	screen->width = width;
	screen->height = height;
	screen->abort = onAbort;
	screen->post = onPost;
	screen->start = ignoreStart;
	screen->bufferChanged = screen->formatChanged = screen->stop = ignore;
	mxCreateMutex(&screen->workersMutex);
	((txScreenLaunchProc)dlsym(library, "fxScreenLaunch"))(screen);
	if (!screen->machine) {
		fprintf(stderr, "XS could not start\n");
		return 1;
	}
#if mxLinux
	if (argc > 4) drive(screen);
#endif
	return 0;
}
