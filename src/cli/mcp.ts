import type * as Server from "./mcp-server";

export function mcp(): Promise<void> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only this command pays for loading the SDK
  return (require("./server.cjs") as typeof Server).serveTools();
}
