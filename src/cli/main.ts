// Declares the commands. Each loads only when it runs, so that none pays for another's code.
import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { Exit, exitWith, reportError } from "./exit.ts";
import { DEFAULT_PORT, parseBase, parsePort, urlAt } from "./server/address.ts";

const FILES = 'PTX files; with none, or for "-", standard input';

const program = new Command("ptx-playground")
  .description("Read, check and reprint NVIDIA PTX.")
  .version(version)
  .enablePositionalOptions()
  .configureOutput({
    writeOut: (text) => console.log(text.trimEnd()),
    writeErr: (text) => console.error(text.trimEnd()),
  })
  .showHelpAfterError("Add --help for the usage.")
  .addHelpText("after", "\nExit status: 0 when fine, 1 on findings, 2 on misuse or an unreadable file.")
  .exitOverride();

program
  .argument("[file]", 'a PTX file to open in the playground, and again whenever it is rewritten; "-" is standard input')
  .option("--port <number>", "the port to serve on; 0 takes any free one", parsePort, DEFAULT_PORT)
  .option("--no-open", "only print the address, and start no browser")
  .helpCommand(true)
  .action(async (file, options) => (await import("./commands/serve.ts")).run(file, options));

program
  .command("check")
  .description("report what ptxas would refuse")
  .argument("[files...]", FILES)
  .option("--target <name>", "check as if .target said this, such as sm_90a")
  .option("--ptx-version <version>", "check as if .version said this, such as 8.0")
  .option("--fragment", "take a missing header, function or declaration for no fault")
  .option("--strict", "exit with 1 on warnings too")
  .option("--json", "print one JSON array of diagnostics")
  .action(async (files, options) => (await import("./commands/check.ts")).run(files, options));

program
  .command("fmt")
  .description("print the canonical text")
  .argument("[files...]", FILES)
  .option("--write", "replace each file")
  .addOption(new Option("--check", "list the files that --write would change").conflicts("write"))
  .option("--compact", "leave out comments, indentation and optional spaces")
  .action(async (files, options) => (await import("./commands/fmt.ts")).run(files, options));

program
  .command("ast")
  .description("print the syntax tree")
  .argument("[files...]", FILES)
  .option("--json", "print it as the library's toJSON gives it")
  .action(async (files, options) => (await import("./commands/ast.ts")).run(files, options));

program
  .command("stats")
  .description("list each kernel's instruction count, launch bounds and static memory")
  .argument("[files...]", FILES)
  .option("--json", "print all that the library's summarize gives")
  .action(async (files, options) => (await import("./commands/stats.ts")).run(files, options));

program
  .command("diff")
  .description("list what differs beyond layout, comments, debug data and renumbering")
  .argument("<before>", 'a PTX file, or "-" for standard input')
  .argument("<after>", "likewise")
  .option("--json", "print one JSON array of changes")
  .action(async (before, after, options) => (await import("./commands/diff.ts")).run(before, after, options));

program
  .command("link")
  .description("print a permalink that holds the text")
  .argument("[files...]", FILES)
  .option("--base <url>", "the address of a hosted copy of the playground", parseBase, urlAt(DEFAULT_PORT))
  .action(async (files, options) => (await import("./commands/link.ts")).run(files, options));

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? Exit.Fine : Exit.Trouble);
  else reportError(error);
});
