let audio: AudioContext | undefined;
let calls = 0;

/** An iPhone stops a page's sound for a call or a locked screen, and may refuse to start it until a tap. */
const resumed = (context: AudioContext): Promise<boolean> =>
  context.resume().then(
    () => true,
    () => false,
  );

/** Browsers allow sound only once the page has been touched, and only if that touch asks for it. */
export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") resumed(audio);
}

function strike(context: AudioContext, hertz: number, at: number): void {
  const bell = new OscillatorNode(context, { frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.18, at + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + 1.2);
  bell.connect(volume).connect(context.destination);
  bell.start(at);
  bell.stop(at + 1.2);
}

/** Two soft bells, a fifth apart. If sound is slow to come back, they ring once, and only if still `wanted`. */
export async function chime(wanted = () => true): Promise<void> {
  if (!audio) return;
  const call = ++calls;
  if (audio.state !== "running" && !((await resumed(audio)) && call === calls && wanted())) return;
  strike(audio, 659.25, audio.currentTime);
  strike(audio, 987.77, audio.currentTime + 0.14);
}
