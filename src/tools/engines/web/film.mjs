// Plays exports in Chromium: node film.mjs PLAYER SCRIPT FOLDER…
//
// PLAYER is a module in players/, and SCRIPT the engine's file in node_modules, or "" for none.
// Each folder holds an export and a plan.json, and gets:
// - film.png: a row for each of the plan's takes, with a cell for each of the take's times;
// - film.json: what game code was told at each of those times.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = { ".css": "text/css", ".html": "text/html", ".mjs": "text/javascript" };
const here = path.dirname(fileURLToPath(import.meta.url));
const modules = path.join(here, "../../../../target/engines/web/node_modules");
const [player, script, ...folders] = process.argv.slice(2);

/** Neither Phaser nor PixiJS loads an atlas from a file: address. */
function serve(folder) {
  const server = createServer(async (request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const root = name.startsWith("/players/") ? here : folder;
    try {
      const file = path.join(root, path.normalize(name));
      const body = name === "/" ? '<!DOCTYPE html><meta charset="utf-8">' : await readFile(file);
      const type = name === "/" ? "text/html" : TYPES[path.extname(name)];
      response.writeHead(200, type ? { "content-type": type } : {}).end(body);
    } catch {
      response.writeHead(name === "/favicon.ico" ? 204 : 404).end();
    }
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}

async function film(browser, folder) {
  const plan = JSON.parse(await readFile(path.join(folder, "plan.json"), "utf8"));
  const columns = Math.max(...plan.takes.map((take) => take.times.length));
  const viewport = { width: columns * plan.cell, height: plan.takes.length * plan.cell };
  const server = await serve(folder);
  const page = await browser.newPage({ viewport });
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  page.on("console", (message) => console.log(`${path.basename(folder)}: ${message.text()}`));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  if (script) {
    await page.addScriptTag({ path: path.join(modules, script) });
  }
  const playing = page.evaluate(
    async ([player, plan]) => {
      document.documentElement.style.background = plan.background;
      document.body.style.margin = "0";
      const { play } = await import(`/players/${player}.mjs`);
      return JSON.stringify(await play(plan));
    },
    [player, plan],
  );
  await writeFile(path.join(folder, "film.json"), await Promise.race([playing, failed]));
  await page.screenshot({ path: path.join(folder, "film.png") });
  await page.close();
  server.close();
}

const { chromium } = createRequire(modules + path.sep)("playwright-core");
const browser = await chromium.launch({
  executablePath: process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(existsSync),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
try {
  for (const folder of folders) {
    await film(browser, folder);
  }
} finally {
  await browser.close();
}
