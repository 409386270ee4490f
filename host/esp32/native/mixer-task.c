// Runs the SDK's mixer in a task of its own, so that sound goes on while a screen is repainted.
//
// The mixer's public call works only in the script's task, and the one beneath it is static. So its
// source is compiled as part of this file, and the manifest leaves it out. The linker keeps the names
// that it finds in a C file's own text, so here are those that the mixer uses: xsID_sampleRate,
// xsID_numChannels, xsID_bitsPerSample, xsID_streams, xsID_byteLength, xsID_callback, xsID_callbacks.
#include "audioout.c"

#include "sound-output.h"

#define STACK_BYTES 3072
// Above the script's task, which has 4.
#define PRIORITY 10

static void mixForEver(void *mixer)
{
	static int16_t block[BLOCK_SAMPLES];
	for (;;) {
		doLock(mixer);
		audioMix(mixer, BLOCK_SAMPLES, block);
		doUnlock(mixer);
		soundPlay(block);
	}
}

void xs_playMixer(xsMachine *the)
{
	modAudioOut mixer = xsmcGetHostDataValidate(xsArg(0), (void *)&xsAudioOutHooks);
	mixer->mutex = xSemaphoreCreateMutex();
	if (!mixer->mutex) xsUnknownError("no memory");
	// From here the mixer takes the lock in each of its own calls, and is never collected.
	mixer->built = 1;
	xsRemember(mixer->obj);
	if (xTaskCreate(mixForEver, "sound", STACK_BYTES, mixer, PRIORITY, NULL) != pdPASS) {
		xsUnknownError("no memory");
	}
}
