// Writes a tiny GGUF model with seeded random weights: noise-model.mjs OUT.gguf
// llama-server loads it at once, so a test gets the real wire protocol, real schema-constrained
// decoding and real context errors, from a model whose every answer is nonsense.
import { writeFileSync } from "node:fs";

const [width, hidden, heads] = [32, 64, 1];
const bytes = Array.from({ length: 256 }, (_, b) => `<0x${b.toString(16).toUpperCase().padStart(2, "0")}>`);
const letters = ["▁", ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))];
const tokens = ["<unk>", "<s>", "</s>", ...bytes, ...letters];
const tokenTypes = [2, 3, 3, ...bytes.map(() => 6), ...letters.map(() => 1)];

const u32 = (n) => Buffer.from(Uint32Array.of(n).buffer);
const u64 = (n) => Buffer.from(BigUint64Array.of(BigInt(n)).buffer);
const f32 = (n) => Buffer.from(Float32Array.of(n).buffer);
const text = (s) => Buffer.concat([u64(Buffer.byteLength(s)), Buffer.from(s)]);
const int = (n) => [u32(4), u32(n)];
const string = (s) => [u32(8), text(s)];
const list = (type, items) => [u32(9), u32(type), u64(items.length), ...items];

const metadata = Object.entries({
  "general.architecture": string("llama"),
  "llama.context_length": int(32768),
  "llama.embedding_length": int(width),
  "llama.block_count": int(1),
  "llama.feed_forward_length": int(hidden),
  "llama.attention.head_count": int(heads),
  "llama.attention.layer_norm_rms_epsilon": [u32(6), f32(1e-5)],
  "tokenizer.ggml.model": string("llama"),
  "tokenizer.ggml.tokens": list(8, tokens.map(text)),
  "tokenizer.ggml.scores": list(
    6,
    tokens.map(() => f32(0)),
  ),
  "tokenizer.ggml.token_type": list(5, tokenTypes.map(u32)),
});
const shapes = Object.entries({
  token_embd: [width, tokens.length],
  output_norm: [width],
  output: [width, tokens.length],
  "blk.0.attn_norm": [width],
  "blk.0.attn_q": [width, width],
  "blk.0.attn_k": [width, width],
  "blk.0.attn_v": [width, width],
  "blk.0.attn_output": [width, width],
  "blk.0.ffn_norm": [width],
  "blk.0.ffn_gate": [width, hidden],
  "blk.0.ffn_up": [width, hidden],
  "blk.0.ffn_down": [hidden, width],
});

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
const header = [Buffer.from("GGUF"), u32(3), u64(shapes.length), u64(metadata.length)];
for (const [key, value] of metadata) header.push(text(key), ...value);

// Every tensor's size is a multiple of 32 bytes, so only the header needs padding.
const weights = [];
let offset = 0;
for (const [name, shape] of shapes) {
  const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, random);
  if (name === "output") values.fill(0, 3 * width, (3 + bytes.length) * width); // raw bytes stay unlikely
  header.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset));
  weights.push(Buffer.from(values.buffer));
  offset += values.byteLength;
}
const head = Buffer.concat(header);
writeFileSync(process.argv[2], Buffer.concat([head, Buffer.alloc(-head.length & 31), ...weights]));
