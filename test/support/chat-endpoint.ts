import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const completion = (content, fields = {}, finish_reason = "stop") => ({
  body: { choices: [{ index: 0, message: { role: "assistant", content, ...fields }, finish_reason }] },
});

export const failure = (status, message, { code = null, headers } = {}) => ({
  status,
  headers,
  body: { error: { message, type: "error", param: null, code } },
});

/** The first unknown square of the board in a prompt. */
export function firstUnknown(prompt) {
  const [, row, before] = /^([A-Z]) +((?:[^.\s] +)*)\./m.exec(prompt);
  return `${row}${before.replaceAll(" ", "").length + 1}`;
}

/**
 * A stand-in for an OpenAI-compatible chat endpoint, on loopback. It gives the replies in `script` first, and then
 * fires at the first unknown square. A script's "drop" closes the connection, and its "hang" never answers.
 */
export async function chatEndpoint(...script) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const sent = await json(request);
    requests.push({ url, headers, time: Date.now(), ...sent });
    const reply = script.shift() ?? completion(`FIRE: ${firstUnknown(sent.messages[0].content)}`);
    if (reply === "drop") request.socket.destroy();
    else if (reply !== "hang")
      response
        .writeHead(reply.status ?? 200, reply.headers)
        .end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
