// Bundles every js/**/*.test.ts, and runs them with Node's test runner. Run from the project's root.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = mkdtempSync(join(tmpdir(), "cardwidget-"));
try {
  const { metafile } = await build({
    entryPoints: ["js/**/*.test.ts"],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    sourcemap: "inline",
    metafile: true,
  });
  const command = ["--enable-source-maps", "--test", ...Object.keys(metafile.outputs)];
  process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
