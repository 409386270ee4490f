// On Linux mcsim passes no keys to an app. But the app runs inside mcsim's process, so it can
// listen to the window itself. input.ts describes the messages.
#include <gtk/gtk.h>
#include "xsAll.h"
#include "xs.h"
#include "screen.h"

// Room for mcsim's side pane and bars, beside a screen of at least 320 × 320.
#define WINDOW_WIDTH (380 + MAX(320, screen->width))
#define WINDOW_HEIGHT (120 + MAX(320, screen->height))

static GtkWindow *window;
static txScreenAbortProc mcsimAbort;

static char buttonFor(guint key) {
	switch (gdk_keyval_to_lower(key)) {
	case GDK_KEY_Left: return 'L';
	case GDK_KEY_Right: return 'R';
	case GDK_KEY_Up: return 'U';
	case GDK_KEY_Down: return 'D';
	case GDK_KEY_x: return 'S';
	case GDK_KEY_space: case GDK_KEY_Return: return 'F';
	case GDK_KEY_p: case GDK_KEY_Escape: return 'P';
	default: return 0;
	}
}

static gboolean onKey(GtkWidget *widget, GdkEventKey *event, txScreen *screen) {
	char message[] = {event->type == GDK_KEY_PRESS ? '+' : '-', buttonFor(event->keyval), 0};
	if (message[1]) screen->invoke(screen, message, 0);
	return message[1] != 0;
}

static gboolean onFocusLost(GtkWidget *widget, GdkEvent *event, txScreen *screen) {
	screen->invoke(screen, "--", 0);
	return FALSE;
}

// mcsim says that an exception was not caught, but not which.
static void onAbort(txScreen *screen, int status) {
	if (status == XS_UNHANDLED_EXCEPTION_EXIT) {
		xsBeginHost(screen->machine);
		xsResult = xsException;
		// The build finds the word xsID_stack here, and so does not strip that getter.
		if (xsIsInstanceOf(xsResult, xsErrorPrototype)) xsResult = xsGet(xsResult, xsID("stack"));
		puts(xsToString(xsResult));
		fflush(stdout);
		xsEndHost(screen->machine);
	}
	mcsimAbort(screen, status);
}

void windowOpen(xsMachine *the) {
	GApplication *mcsim = g_application_get_default();
	if (!mcsim) return; // There is no window.
	window = gtk_application_get_active_window(GTK_APPLICATION(mcsim));
	g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
	txScreen *screen = the->host;
	xsSetHostData(xsThis, screen);
	mcsimAbort = screen->abort;
	screen->abort = onAbort;
	g_signal_connect(window, "key-press-event", G_CALLBACK(onKey), screen);
	g_signal_connect(window, "key-release-event", G_CALLBACK(onKey), screen);
	g_signal_connect(window, "focus-out-event", G_CALLBACK(onFocusLost), screen);

	// mcsim's window first opens too small to show a screen.
	int width, height;
	gtk_window_get_size(window, &width, &height);
	gtk_window_resize(window, MAX(width, WINDOW_WIDTH), MAX(height, WINDOW_HEIGHT));
}

// mcsim unloads this library when it reloads the app, so nothing may still point into it.
void windowClose(void *screen) {
	if (screen) ((txScreen *)screen)->abort = mcsimAbort;
	if (!window) return;
	g_signal_handlers_disconnect_by_data(window, screen);
	g_object_remove_weak_pointer(G_OBJECT(window), (gpointer *)&window);
}
