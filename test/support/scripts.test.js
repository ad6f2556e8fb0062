import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { projectRoot } from "./files.js";

const INSTALLED = "My vault/.obsidian/plugins/odd-coffee";
let folder;

const at = (file) => path.join(folder, file);
const read = (file) => readFileSync(at(file), "utf8");
const script = (name, ...args) =>
  spawnSync(process.execPath, [`scripts/${name}.mjs`, ...args], { cwd: folder, encoding: "utf8" });
const git = (...args) => execFileSync("git", args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const npm = (...args) => execFileSync("npm", args, { cwd: folder, stdio: "pipe", shell: process.platform === "win32" });
const failure = (message) => ({ status: 1, stderr: expect.stringContaining(message) });

function setVersion(file, version) {
  writeFileSync(at(file), JSON.stringify({ ...JSON.parse(read(file)), version }));
}

// A copy of the project, with a stub for a plugin.
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "odd-coffee-"));
  for (const name of ["scripts", "package.json", "manifest.json", "LICENSE", ".gitignore"]) {
    cpSync(path.join(projectRoot, name), at(name), { recursive: true });
  }
  for (const name of ["package.json", "manifest.json"]) setVersion(name, "1.0.0");
  writeFileSync(at("versions.json"), '{ "1.0.0": "1.2.0" }');
  writeFileSync(at("esbuild.config.mjs"), "");
  writeFileSync(at("main.js"), "first");
  writeFileSync(at("styles.css"), "");
  mkdirSync(at("My vault/.obsidian"), { recursive: true });
});

afterEach(() => rmSync(folder, { recursive: true }));

describe("odd-coffee <vault>", () => {
  test("installs, then updates and keeps the settings", () => {
    expect(script("odd-coffee", "My vault").stdout).toContain("Installed Odd Coffee 1.0.0");
    expect(readdirSync(at(INSTALLED)).sort()).toEqual(["main.js", "manifest.json", "styles.css"]);
    writeFileSync(at(`${INSTALLED}/data.json`), "mine");
    writeFileSync(at("main.js"), "second");
    expect(script("odd-coffee", "My vault").stdout).toContain("Updated");
    expect([read(`${INSTALLED}/main.js`), read(`${INSTALLED}/data.json`)]).toEqual(["second", "mine"]);
  });

  test("takes another config folder", () => {
    mkdirSync(at("My vault/.phone"));
    script("odd-coffee", "My vault", "--config-folder", ".phone");
    expect(read("My vault/.phone/plugins/odd-coffee/main.js")).toBe("first");
  });

  test.each([
    [[], "Give one vault folder"],
    [["My", "vault"], "in quotes"],
    [["--force"], "Usage"],
    [["nowhere"], "is not a folder"],
    [["main.js"], "is not a folder"],
    [["scripts"], "is not a vault"],
  ])("refuses %j", (args, message) => {
    expect(script("odd-coffee", ...args)).toMatchObject(failure(message));
  });

  test("writes nothing when the plugin is not built", () => {
    rmSync(at("main.js"));
    expect(script("odd-coffee", "My vault")).toMatchObject(failure("not built"));
    expect(readdirSync(at("My vault/.obsidian"))).toEqual([]);
  });

  test("says where it could not write", () => {
    writeFileSync(at("My vault/.obsidian/plugins"), "");
    expect(script("odd-coffee", "My vault")).toMatchObject(failure("Could not write"));
  });

  test("runs from the packed files alone", () => {
    npm("pack");
    execFileSync("tar", ["-xzf", "odd-coffee-1.0.0.tgz"], { cwd: folder });
    const { bin } = JSON.parse(read("package/package.json"));
    execFileSync(process.execPath, [path.join("package", bin["odd-coffee"]), "My vault"], { cwd: folder });
    expect(read(`${INSTALLED}/main.js`)).toBe("first");
  });
});

describe("npm version", () => {
  test("keeps manifest.json and versions.json in step, and tags without a v", () => {
    git("init");
    git("config", "user.name", "Tester");
    git("config", "user.email", "tester@example.com");
    git("add", ".");
    git("commit", "--message", "Start");
    npm("version", "minor");
    expect([git("tag"), git("status", "--short")]).toEqual(["1.1.0\n", ""]);
    const { version, minAppVersion } = JSON.parse(read("manifest.json"));
    expect(version).toBe("1.1.0");
    expect(JSON.parse(read("versions.json"))).toEqual({ "1.0.0": "1.2.0", "1.1.0": minAppVersion });
  });

  test("refuses a version that Obsidian would", () => {
    setVersion("package.json", "1.1.0-beta.1");
    expect(script("version")).toMatchObject(failure("x.y.z"));
  });
});

describe("the release script", () => {
  test("leaves the three files and a zip in dist", () => {
    symlinkSync(path.join(projectRoot, "node_modules"), at("node_modules"), "junction");
    script("release", "1.0.0");
    expect(readdirSync(at("dist")).sort()).toEqual(["main.js", "manifest.json", "odd-coffee-1.0.0.zip", "styles.css"]);
    expect(unzipSync(readFileSync(at("dist/odd-coffee-1.0.0.zip")))).toHaveProperty(["odd-coffee/main.js"]);
  });

  test("refuses a tag that is not the version", () => {
    expect(script("release", "v1.0.0")).toMatchObject(failure('exactly "1.0.0"'));
  });
});
