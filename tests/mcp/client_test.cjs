// Drives `rephrased mcp` with the protocol's official client. REPHRASED names the program.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

const pond = 'format = 1\nname = "Pond"\nground = "11~~~11"\nstart = [0, 0]\ngoal = [6, 0]\ndrawing = true\nvoice = ["FREEZE"]\n';

test("the MCP server", async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rephrased-"));
  const client = new Client({ name: "test", version: "1" });
  const noise = [];
  client.onerror = (error) => noise.push(error);
  await client.connect(new StdioClientTransport({ command: process.env.REPHRASED, args: ["mcp"], cwd: folder, env: process.env }));
  const call = (name, args) => client.callTool({ name, arguments: args }, undefined, { timeout: 600_000 });
  const answer = async (name, args) => JSON.parse((await call(name, args)).content[0].text);

  await t.test("lists its tools, the words and the levels", async () => {
    assert.deepEqual(
      (await client.listTools()).tools.map((tool) => tool.name),
      ["list_words", "list_levels", "check", "solve", "run_script", "screenshot"],
    );
    assert.equal((await answer("list_words")).length, 40);
    assert.equal((await answer("list_levels"))[0].id, "waking");
  });

  await t.test("checks a level, and names a fault's line", async () => {
    assert.equal((await call("check", { level_text: pond })).isError, false);
    const broken = await call("check", { level_text: pond.replace("FREEZE", "FREEZ") });
    assert.equal(broken.isError, true);
    assert.match(broken.content[0].text, /^level_text:7: .*did you mean "FREEZE"/);
  });

  await t.test("solves a level with a script that wins it", async () => {
    const { script } = await answer("solve", { level_text: pond });
    assert.equal((await answer("run_script", { level_text: pond, script })).won, true);
    assert.equal((await answer("solve", { level_text: pond, without: ["FREEZE"] })).verdict, "impossible");
  });

  await t.test("returns pictures, and writes no file", async () => {
    const [picture] = (await call("screenshot", { level: "waking", width: 320, height: 200 })).content;
    const png = Buffer.from(picture.data, "base64");
    assert.deepEqual([picture.mimeType, png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["image/png", "PNG", 320]);
    const ran = await call("run_script", { level: "waking", script: "shot a.png", width: 64, height: 64 });
    assert.deepEqual(ran.content.map((block) => block.type), ["text", "image"]);
    assert.deepEqual(fs.readdirSync(folder), []);
  });

  await t.test("says what is wrong with a call", async () => {
    assert.match((await call("solve", { levle: "waking" })).content[0].text, /did you mean "level"/);
    assert.match((await call("screenshot", { level: "waking", width: 1e6 })).content[0].text, /from 64 to 2048/);
    await assert.rejects(call("dance"), /unknown tool/);
  });

  await client.close();
  fs.rmSync(folder, { recursive: true });
  assert.deepEqual(noise, []);
});
