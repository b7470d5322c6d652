let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched, and only if that touch asks for it. */
export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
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

/** Two soft bells, a fifth apart. */
export function chime(): void {
  if (!audio) return;
  strike(audio, 659.25, audio.currentTime);
  strike(audio, 987.77, audio.currentTime + 0.14);
}
