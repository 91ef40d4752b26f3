import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** `merels engine`, from the build that `MERELS_BIN` names. */
export function nativeEngine() {
  const binary = process.env.MERELS_BIN;
  if (!binary) throw new Error('Set MERELS_BIN to a build of merels.');
  const engine = spawn(binary, ['engine'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  return {
    /** Sends commands, and gives all that the engine says up to a line that starts with `last`. */
    async ask(commands: string[], last: string): Promise<string> {
      engine.stdin.write(`${commands.join('\n')}\n`);
      let said = '';
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        said += `${line.value}\n`;
        if (line.value.startsWith(last)) return said;
      }
      throw new Error(`The engine ended after saying: ${said}`);
    },
    quit: () => engine.stdin.end('quit\n'),
  };
}
