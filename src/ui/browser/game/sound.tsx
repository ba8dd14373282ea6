/** The sounds of a game. They are made from tones, so the page carries no recordings. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Settings } from "../../../app/platform.ts";
import type { BoardsView } from "../../../app/play/game-view.ts";
import { turnsIn } from "../../../app/play/moves.ts";
import { Button } from "../controls.tsx";

/** It slides from one pitch to another, in hertz. */
type Tone = readonly [shape: OscillatorType, from: number, to: number, seconds: number];

const note = (pitch: number, seconds = 0.16): Tone => ["triangle", pitch, pitch, seconds];

const SOUNDS = {
  miss: [["sine", 700, 180, 0.16]],
  close: [note(880, 0.09), note(1175, 0.12)],
  hit: [["sawtooth", 170, 40, 0.3]],
  sunk: [
    ["sawtooth", 190, 40, 0.25],
    ["square", 110, 25, 0.7],
  ],
  won: [note(523), note(659), note(784), note(1047, 0.5)],
  lost: [note(392, 0.25), note(311, 0.25), note(262, 0.6)],
} satisfies Record<string, readonly Tone[]>;

type Sound = keyof typeof SOUNDS;

/** A turn of several shots sounds like the first of these that it holds. */
const LOUDEST_FIRST = ["sunk", "hit", "close", "miss"] as const;
const [VOLUME, GAP_SECONDS] = [0.2, 0.12];

let speaker: AudioContext | undefined;

/** The switch for sound. While it is on, each new turn is heard, and so is the end. */
export function SoundSwitch({ view, settings }: { view: BoardsView; settings: Settings }): JSX.Element {
  const [isOn, setOn] = useState(() => settings.load().sound === "on");
  const { moves, result } = view;
  const heard = useRef({ moves: moves.length, end: !!result });
  useEffect(() => {
    const turns = turnsIn(moves.slice(heard.current.moves)).slice(-2);
    const sounds: Sound[] = turns.flatMap(
      (turn) => LOUDEST_FIRST.find((answer) => turn.some((move) => move.result === answer)) ?? [],
    );
    if (result && !heard.current.end) sounds.push(result.isGood ? "won" : "lost");
    heard.current = { moves: moves.length, end: !!result };
    if (isOn && sounds.length > 0) play(sounds);
  }, [moves.length, !!result]);
  const toggle = (): void => {
    settings.save({ sound: isOn ? "" : "on" });
    setOn(!isOn);
    if (!isOn) play(["miss"]);
  };
  return (
    <Button icon={isOn ? "sound" : "silence"} name="Sound" kind="quiet" isPressed={isOn} onClick={toggle} />
  );
}

function play(sounds: readonly Sound[]): void {
  speaker ??= new AudioContext();
  // A browser suspends it until the person has touched the page.
  void speaker.resume();
  let start = speaker.currentTime;
  for (const sound of sounds) {
    for (const [type, from, to, seconds] of SOUNDS[sound]) {
      const [tone, volume] = [new OscillatorNode(speaker, { type }), new GainNode(speaker)];
      const end = start + seconds;
      tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, end);
      tone.connect(volume).connect(speaker.destination);
      tone.start(start);
      tone.stop(end);
      start = end;
    }
    start += GAP_SECONDS;
  }
}
