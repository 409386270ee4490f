// Playwright needs its own build of Firefox. Puppeteer drives an ordinary one, by WebDriver BiDi.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { fromRoot } from "../../tools/paths";
import { findProgram, HAND_CLOCK } from "./chromium";
import { buildSite } from "./site";

const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
const skip = executablePath ? false : "this needs firefox on the PATH, or $FIREFOX";

/** With no proxy and no names to look up, it stays off the network. */
const OFFLINE = { "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0 };

test("in Firefox a link is played, and its level is edited and kept", { skip }, async (t) => {
	const url = await buildSite();
	const browser = await launch({
		browser: "firefox",
		executablePath,
		extraPrefsFirefox: OFFLINE,
		timeout: 0,
	});
	t.after(() => browser.close());
	// In the first tab the address bar has the focus.
	const page = await browser.newPage();
	const errors: unknown[] = [];
	page.on("pageerror", (error) => errors.push(error));
	page.setDefaultTimeout(120_000);
	await page.setViewport({ width: 1280, height: 900 });
	await page.evaluateOnNewDocument(HAND_CLOCK);
	const until = (condition: string) => page.waitForFunction(condition, { polling: 50 });
	const press = async (key, frames = 2) => {
		await page.keyboard.press(key);
		return page.evaluate(`runFrames(${frames}), document.querySelector("#screen").ariaLabel`);
	};
	const click = async (selector: string) => {
		const at = await page.$eval(
			selector,
			(it) => (it.scrollIntoView({ block: "center" }), it.getBoundingClientRect().toJSON()),
		);
		await page.mouse.click(at.x + at.width / 2, at.y + at.height / 2);
	};

	const link = readFileSync(fromRoot("tests", "fixtures", "v2.link"), "utf8").trim();
	await page.goto(url + link);
	await until(`message.textContent.includes("“Night”")`);
	for (let shot = 0; !/score [1-9]/.test(await press(" ", 100)); shot++) assert.ok(shot < 20);
	assert.match(await press("Tab"), /pause/);
	assert.match(await press("p"), /play/);

	await click("#edit-offered");
	await until(`window.sheets?.children.length === 2`);
	await click("#formation-0-5");
	await click("#share");
	await until(`/#level=[\\w-]{100,}$/.test(link.value)`);
	await page.reload();
	await until(`message.textContent.includes("“Night”")`);
	await click("#open-editor");
	await until(`window["formation-10-5"]?.ariaLabel.startsWith("bat, 40 points")`);
	assert.deepEqual(errors, []);
});
