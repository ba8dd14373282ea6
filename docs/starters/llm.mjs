// A Battleships bot that asks a language model, at any OpenAI-compatible chat endpoint.
//   LLM_BASE_URL  the address, up to but not including /chat/completions
//   LLM_MODEL     the model; an argument after this file's name takes its place
//   LLM_API_KEY   the key, if the endpoint needs one
// Run it with: battle arena "exec:node llm.mjs MODEL" --timeout 0 --games 5 --regret --out run
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PROMPT = 'You are playing Battleships. Think briefly, and end your reply with a line like "FIRE: B2".';
/** Replies for one shot. If the last is illegal too, the model forfeits the game. */
const MOST_REPLIES = 4;
/** Requests for one reply, while the endpoint is busy or out of reach. */
const MOST_REQUESTS = 6;
const LONGEST_WAIT_SECONDS = 600;
/** A log keeps this much of a note. */
const LONGEST_NOTE = 1000;

const address = process.env.LLM_BASE_URL?.trim() ?? "";
const model = process.argv[2] ?? process.env.LLM_MODEL?.trim();
const key = process.env.LLM_API_KEY?.trim();

/** Notes and standard error go into the game's log, and an endpoint may repeat the key. */
const withoutKey = (text) => (key ? text.replaceAll(key, "[key]") : text);
const reply = (fields) => console.log(JSON.stringify(fields));
const warn = (text) => console.error(withoutKey(text).replace(/\s+/g, " ").slice(0, 400));

function endpointUrl() {
  const url = URL.canParse(address) && new URL(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("set LLM_BASE_URL to the endpoint's address, from http:// or https:// up to /v1");
  if (url.username || url.password) throw new Error("put the key in LLM_API_KEY, and not in LLM_BASE_URL");
  if (!model) throw new Error("set LLM_MODEL to the model's name");
  if (key && /[^!-~]/.test(key)) throw new Error("LLM_API_KEY has a space or a character that no key has");
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
  return url;
}

/** One request. It gives the model's `choice`, or a `problem` that may pass, and throws for one that will not. */
async function request(url, messages) {
  let response;
  let text;
  try {
    response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages }),
      redirect: "manual",
    });
    text = await response.text();
  } catch (error) {
    return { problem: `the endpoint cannot be reached (${error.cause?.code ?? "no reply"})` };
  }
  const { ok, status, headers } = response;
  const body = jsonIn(text);
  const choice = body?.choices?.[0];
  if (ok && choice?.message && choice.finish_reason !== "error") return { choice };
  // These errors may quote a part of the key, so their text is left out.
  if (status === 401 || status === 403)
    throw new Error(`the endpoint answered HTTP ${status}: check LLM_API_KEY`);
  const reason = body?.error?.message ?? body?.error ?? body?.message;
  const problem = `the endpoint answered HTTP ${status}: ${typeof reason === "string" ? reason : "no chat completion"}`;
  const mayPass = ok || status === 408 || status === 429 || status >= 500;
  if (!mayPass || body?.error?.code === "insufficient_quota") throw new Error(problem);
  return { problem, seconds: secondsIn(headers.get("retry-after")) };
}

function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Retry-After is a number of seconds, or a date. */
function secondsIn(retryAfter) {
  const seconds = /^[\d.]+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

async function complete(url, messages) {
  for (let count = 1; ; count++) {
    const { choice, problem, seconds = 2 ** (count - 1) } = await request(url, messages);
    if (choice) return choice;
    if (count === MOST_REQUESTS) throw new Error(`after ${count} requests, ${problem}`);
    if (seconds > LONGEST_WAIT_SECONDS) throw new Error(`try again in ${Math.ceil(seconds)} s: ${problem}`);
    warn(`waiting ${Math.ceil(seconds)} s: ${problem}`);
    await sleep(1000 * seconds);
  }
}

/** The square after the last FIRE, or else the only square on the last line. Thinking does not count. */
function squareIn(content) {
  const answer = content.split("</think>").at(-1).trim();
  const ordered = [...answer.matchAll(/\bfire\W+(?:at\W+)?([a-z]{1,2})[ ,-]?(\d+)/gi)].at(-1);
  const named = [
    ...answer
      .split("\n")
      .at(-1)
      .matchAll(/\b([a-z]{1,2})(\d+)\b/gi),
  ];
  const [, letters, digits] = ordered ?? (named.length === 1 ? named[0] : []);
  return letters && { letters: letters.toUpperCase(), column: Number(digits) };
}

function whyIllegal(square, grid) {
  if (!square) return "Your reply names no square.";
  const { letters, column } = square;
  const row = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
  const tile = grid[row - 1]?.[column - 1];
  if (tile === undefined) return `${letters}${column} is not on the board.`;
  return tile === 0 ? undefined : `You have fired at ${letters}${column} already.`;
}

async function shoot(url, { text, grid }) {
  const messages = [{ role: "user", content: `${PROMPT}\n\n${text}` }];
  for (let count = 1; ; count++) {
    const { message, finish_reason: ending } = await complete(url, messages);
    const parts = Array.isArray(message.content) ? message.content : [{ text: message.content }];
    const content = parts.map((part) => part.text ?? "").join("");
    const isCutOff = ending === "length" || ending === "content_filter";
    const square = isCutOff ? undefined : squareIn(content);
    const problem = isCutOff ? "Your reply was cut off, so be shorter." : whyIllegal(square, grid);
    if (isCutOff && count === MOST_REPLIES)
      throw new Error(`the endpoint keeps cutting the reply off (${ending}): check its limits`);
    if (!problem || count === MOST_REPLIES) {
      const reasoning = message.reasoning_content ?? message.reasoning ?? "";
      // The end of a long reply has its conclusion.
      const note = withoutKey(`${reasoning}\n${content}`).trim().slice(-LONGEST_NOTE);
      return { square: square ? `${square.letters}${square.column}` : "none", note };
    }
    warn(`asking again: ${problem}`);
    messages.push(
      { role: "assistant", content: content || "(nothing)" },
      { role: "user", content: `${problem} Choose an unknown square, and end with FIRE: and its name.` },
    );
  }
}

try {
  const url = endpointUrl();
  for await (const line of createInterface({ input: process.stdin })) {
    const { ask, observation } = JSON.parse(line);
    // With stopOnFailure, an exit stops the run. It is not counted as a game that the model lost.
    if (ask === "name") reply({ name: model, observe: true, stopOnFailure: true });
    else if (ask === "fleet") reply({ ships: "random" });
    else if (ask === "shot") reply(await shoot(url, observation));
  }
} catch (error) {
  warn(error.message);
  process.exitCode = 1;
  process.stdin.destroy();
}
