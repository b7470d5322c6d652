// Whatever anyone has seen is on disk: through kills, power cuts and a failing disk.
import assert from "node:assert/strict";
import { existsSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { binary, Server, scratchFolder } from "./support/server.mjs";
import { linesOnDisk, sayLine, Talker } from "./support/talker.mjs";
import { eventually } from "./support/wait.mjs";
import { posixOnly } from "./support/wine.mjs";

const rounds = Number(process.env.ASTERISM_KILL_ROUNDS ?? 10);
const flags = ["--rate-limit", "0", "--daily-backups", "0"];

/** A server whose unsynced writes die with it. See support/faulty_disk.cpp for the faults. */
async function onFaultyDisk(t) {
  const control = join(scratchFolder(), "fault");
  const setFault = (fault) => {
    writeFileSync(`${control}.next`, fault);
    renameSync(`${control}.next`, control);
  };
  const env = {
    LD_PRELOAD: join(dirname(binary), "faulty_disk.so"),
    FAULTY_DISK: control,
    ASAN_OPTIONS: "verify_asan_link_order=0",
  };
  // The loader only warns of a missing library, and a sound disk would pass these tests.
  assert(existsSync(env.LD_PRELOAD), "build the target faulty_disk first");
  return { server: await Server.start(t, { flags, env }), setFault };
}

async function stopUnderLoad(t, server, signal, times) {
  const talkers = [];
  for (let count = 0; count < 4; count++) talkers.push(new Talker(await Campaign.create(server)));
  const total = (field) => talkers.reduce((sum, talker) => sum + talker[field], 0);
  for (let round = 0; round < times; round++) {
    await Promise.all(talkers.map((talker) => talker.resume()));
    const talking = Promise.all(talkers.map((talker) => talker.talk()));
    const enough = total("answered") + 1 + ((round * 37) % 100);
    await Promise.race([talking, eventually("some load", () => total("answered") >= enough)]);
    await server.stop(signal);
    await talking;
    await server.start();
  }
  const closeCodes = talkers.map(({ client }) => client.closeCode);
  for (const talker of talkers) await talker.resume();
  for (const talker of talkers) await talker.assertEachLineOnce();
  t.diagnostic(`${times} rounds, ${total("next")} commands, ${total("duplicates")} answered as duplicates`);
  return { closeCodes, duplicates: total("duplicates") };
}

test("after kill -9 under load, every acknowledged command is there, and none twice", async (t) => {
  await stopUnderLoad(t, await Server.start(t, { flags }), "SIGKILL", rounds);
});

test("nor is anything lost when unsynced writes are dropped, as in a power cut", posixOnly, async (t) => {
  await stopUnderLoad(t, (await onFaultyDisk(t)).server, "SIGKILL", rounds);
});

test("that check would notice a missing sync", posixOnly, async (t) => {
  const { server, setFault } = await onFaultyDisk(t);
  const campaign = await Campaign.create(server);
  setFault("sync-lies");
  assert.equal((await sayLine(await campaign.dm.connect(), 0)).type, "update");
  await server.restart();
  setFault("");
  assert.deepEqual(await linesOnDisk(campaign), []);
});

test("SIGTERM answers every command that it saves, and closes sockets so that clients come back", async (t) => {
  const { closeCodes, duplicates } = await stopUnderLoad(t, await Server.start(t, { flags }), "SIGTERM", 3);
  assert.deepEqual([closeCodes, duplicates], [[1001, 1001, 1001, 1001], 0]);
});

async function assertPlayPausesAndResumes(server, fail, mend) {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  const before = await campaign.dm.freshView();
  const health = async () => (await server.http("GET", "/healthz")).status;

  fail();
  const heard = ada.client.events.length;
  assert.equal((await dm.send("hand.deal", { character: ada.character })).code, "storage_failed");
  assert.equal((await sayLine(dm, 0)).code, "storage_failed");
  await assert.rejects(campaign.join("Bo"), /503.*storage_failed/);
  await assert.rejects(Campaign.create(server), /503.*storage_failed/);
  assert.deepEqual([await health(), await server.metric("can_save")], [503, 0]);
  await ada.client.catchUp();
  assert.equal(ada.client.events.length, heard);
  assert.deepEqual(await campaign.dm.freshView(), before);

  mend();
  assert.equal(await health(), 200);
  assert.equal((await sayLine(dm, 0)).duplicate, undefined);
  await server.restart();
  assert.deepEqual(await linesOnDisk(campaign), [0]);
  assert.deepEqual(await campaign.dm.freshView(), before);
}

for (const fault of ["full", "write"]) {
  test(
    `while writes fail (${fault}), commands get storage_failed, and play resumes afterwards`,
    posixOnly,
    async (t) => {
      const { server, setFault } = await onFaultyDisk(t);
      await assertPlayPausesAndResumes(
        server,
        () => setFault(fault),
        () => setFault(""),
      );
    },
  );
}

test("likewise when the kernel itself refuses to let a file grow", posixOnly, async (t) => {
  const server = await Server.start(t, { flags });
  const logSize = () => statSync(join(server.data, "asterism.db-wal")).size;
  await assertPlayPausesAndResumes(
    server,
    () => server.limitFiles(logSize() + 1000),
    () => server.limitFiles("unlimited"),
  );
});

for (const fault of ["sync-lost", "sync-kept"]) {
  for (const crash of [false, true]) {
    test(
      `after ${fault}${crash ? " and a crash" : ""}, sockets close with 1011 and a resend counts once`,
      posixOnly,
      async (t) => {
        const { server, setFault } = await onFaultyDisk(t);
        const campaign = await Campaign.create(server);
        const [dm, listener] = [await campaign.dm.connect(), await campaign.dm.connect()];
        await sayLine(dm, 0);
        setFault(fault);
        await assert.rejects(sayLine(dm, 1), /closed with 1011/);
        assert.equal(await listener.closed(), 1011);
        assert.equal(listener.events.length, 1);
        // The doubtful write may yet come back, so no error may be given for it.
        setFault("full");
        await assert.rejects(sayLine(await campaign.dm.connect(), 1), /closed with 1011/);
        assert.equal((await server.http("GET", "/healthz")).status, 503);

        setFault("");
        if (crash) await server.restart();
        const resent = await sayLine(await campaign.dm.connect(), 1);
        assert.deepEqual(
          [resent.type, resent.duplicate ?? false],
          ["update", crash && fault === "sync-kept"],
        );
        await server.restart();
        assert.deepEqual(await linesOnDisk(campaign), [0, 1]);
      },
    );
  }
}
