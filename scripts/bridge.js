// The Node side of bridge.py: each line that comes in is a call, and each that goes out a reply.
import { createInterface } from "node:readline";

// Standard output is for replies alone.
console.log = console.error;

for await (const line of createInterface({ input: process.stdin })) {
  const [address, name, given] = JSON.parse(line);
  let reply;
  try {
    const module = await import(address);
    reply = JSON.stringify({ result: await module[name](...given) });
  } catch (error) {
    reply = JSON.stringify({ error: error instanceof Error ? error.stack : String(error) });
  }
  process.stdout.write(`${reply}\n`);
}
