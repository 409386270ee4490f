import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { writeSite } from "../../tools/page/site";
import { fromRoot } from "../../tools/paths";
import { temporaryFolder } from "../folders";
import { findProgram, HAND_CLOCK, Player } from "./chromium";

const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
const skip = executablePath ? false : "this needs firefox on the PATH, or $FIREFOX";

/** With no names to look up, it stays off the network. */
const OFFLINE = { "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0 };

test("in Firefox a link is played, and a level is edited and kept", { skip }, async (t) => {
	const folder = temporaryFolder();
	await writeSite(folder);
	// This channel drives an ordinary Firefox, by WebDriver BiDi.
	const browser = await firefox.launch({
		channel: "moz-firefox",
		executablePath,
		firefoxUserPrefs: OFFLINE,
	});
	t.after(() => browser.close());
	const page = await browser.newPage();
	const errors: Error[] = [];
	page.on("pageerror", (error) => errors.push(error));
	page.setDefaultTimeout(120_000);
	await page.addInitScript(HAND_CLOCK);
	const link = readFileSync(fromRoot("tests", "fixtures", "v2.link"), "utf8").trim();
	await page.goto(pathToFileURL(join(folder, "index.html")).href + link);
	const player = new Player(page);

	await page.getByText("“Night”").waitFor();
	await player.press("Space");
	assert.ok(await player.shootOne());
	await player.press("Tab");
	assert.equal(await player.screen(), "pause");

	await page.click("#edit-offered");
	await page.locator("#sheets :nth-child(2)").waitFor();
	await page.click("#formation-0-5");
	await page.click("#share");
	await page.locator("#link").waitFor();
	assert.match(await page.inputValue("#link"), /#level=[\w-]{100,}$/);
	await player.reload();
	await page.click("#open-editor");
	assert.match((await page.getAttribute("#formation-10-5", "aria-label"))!, /^bat, 40 points/);
	assert.deepEqual(errors, []);
});
