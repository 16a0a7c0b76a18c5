// Declares the commands. Each loads only when it runs, so that none pays for another's code.
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Exit, exitWith, reportError } from "./exit.ts";

const FILES = 'PTX files; with none, or for "-", standard input';

const program = new Command("ptx-playground")
  .description("Read, check and reprint NVIDIA PTX.")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help for the usage.")
  .addHelpText("after", "\nExit status: 0 when fine, 1 on findings, 2 on misuse or an unreadable file.")
  .exitOverride();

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

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? Exit.Fine : Exit.Trouble);
  else reportError(error);
});
