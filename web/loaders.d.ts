// What miniquad's gl.js and quad-snd's audio.js declare, as far as our scripts use it.

interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  gordian_receive(): void;
  sound_arrived(length: number): void;
}

interface LoaderPlugin {
  name?: string;
  version?: number;
  register_plugin?(imports: typeof importObject): void;
}

declare const canvas: HTMLCanvasElement;
declare const gl: WebGL2RenderingContext;
declare const importObject: { env: Record<string, Function> };
declare const plugins: LoaderPlugin[];
declare let wasm_exports: Exports;
declare let wasm_memory: WebAssembly.Memory;
declare function register_plugins(plugins: LoaderPlugin[]): void;
declare function miniquad_add_plugin(plugin: LoaderPlugin): void;

declare let audio_context: AudioContext;
declare const sounds: Map<number, AudioBuffer>;
declare const playbacks: { source: AudioBufferSourceNode; gain_node: GainNode; playback_key: number }[];
declare function audio_play_buffer(sound: number, volume: number, repeat: boolean): number;

interface Window {
  gordian: { state(): unknown };
}
