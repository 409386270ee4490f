// Runs the script on standard input, on the XS engine that comes with @agoric/xsnap. It takes the
// place of that package's worker, which tells a script nothing about the heap.
#include "probe.c"

int main(void) {
	xsCreation creation = {
		.initialChunkSize = 32 << 20,
		.incrementalChunkSize = 32 << 20,
		.initialHeapCount = 1 << 18,
		.incrementalHeapCount = 1 << 20,
		.stackCount = 4096,
		.initialKeyCount = 32000,
		.incrementalKeyCount = 8000,
		.nameModulo = 1993,
		.symbolModulo = 127,
		.parserBufferSize = 8 << 20,
		.parserTableModulo = 1993,
	};
	fxInitializeSharedCluster();
	// Not xsBeginHost: an abort jumps to the outermost handler, and that macro's handler aborts again.
	xsMachine *the = fxBeginHost(xsCreateMachine(&creation, "xs-invaders", NULL));
	xsTry {
		probeOpen(the);
		xsSet(xsGlobal, xsID("engine"), xsResult);
		xsResult = xsCall0(xsResult, xsID("read"));
		xsCall1(xsGlobal, xsID("eval"), xsResult);
	}
	xsCatch {
		if (the->abortStatus == XS_STACK_OVERFLOW_EXIT) fputs("XS stopped: stack overflow\n", stderr);
		else if (the->abortStatus) fprintf(stderr, "XS stopped with status %d\n", the->abortStatus);
		else probeExplain(the, XS_UNHANDLED_EXCEPTION_EXIT);
		return 1;
	}
	return 0;
}
