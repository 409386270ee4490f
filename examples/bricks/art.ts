import { frozen, notes, rgb, Sheet, SoundBank, theme } from "xs-invaders/engine";

/** Each letter is an ink, and a dot is see-through. */
export const sheet = new Sheet({ "#": theme.white, c: theme.cyan });

export const ball = sheet.sprite(`
	.##.
	####
	####
	.##.
`);

export const bat = sheet.sprite(`
	.##########################.
	cccccccccccccccccccccccccccc
	cccccccccccccccccccccccccccc
	.cccccccccccccccccccccccccc.
`);

export const brick = sheet.sprite(`
	c######cccccccc.
	c#ccccccccccccc.
	ccccccccccccccc.
	ccccccccccccccc.
	ccccccccccccccc.
	ccccccccccccccc.
	................
	................
`);

export const rowColors = [0xff4048, 0xff9030, 0xffe050, 0x48e070, 0x5878ff, 0xff68d0].map(rgb);

const envelope = [1, 0.7, 0.4, 0.15];

export const bank = new SoundBank();
export const sounds = bank.effects({
	bat: { pulse: 50, hertz: notes("C5"), ms: 60, volume: 0.5, envelope },
	brick: { pulse: 25, hertz: notes("G5 C6"), ms: 70, volume: 0.5, envelope },
	miss: { noise: 4000, ms: 400, volume: 0.5, envelope },
});
bank.close();

// On a board, what is frozen stays in flash and takes no RAM.
frozen([ball, bat, brick, rowColors, envelope]);
