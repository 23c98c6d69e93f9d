// The tools as a Model Context Protocol server on standard input and output. It is a bundle of its own.
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { once } from "node:events";
import { name, version } from "../../package.json";
import { callTool } from "../agents/call-tool";
import { TOOL_NAMES, TOOLS } from "../agents/definitions";

function createServer(): McpServer {
  const server = new McpServer({ name, version }, { capabilities: { tools: { listChanged: false } } });
  for (const tool of TOOL_NAMES) {
    const { description, inputSchema } = TOOLS[tool];
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(
      tool,
      { description, inputSchema: fromJsonSchema<object>(inputSchema), annotations },
      async (input, { mcpReq: { signal } }) => {
        const { text, isError, results } = await callTool(tool, input, { signal });
        return { content: [{ type: "text", text }], isError, structuredContent: results && { results } };
      },
    );
  }
  return server;
}

/** Ends after its input does: the SDK then cancels the calls in progress, and nothing keeps the process alive. */
export async function serveTools(): Promise<void> {
  serveStdio(createServer, { onerror: ({ message }) => console.error(message) });
  await once(process, "beforeExit");
}
