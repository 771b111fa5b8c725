import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const text = 'MOCK_REPLY';
const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

/**
 * A stand-in on loopback for the model APIs of Anthropic, OpenAI and Google. `onRequest` sees each request's body
 * before it is answered, and may give a tool call for Claude Code to make.
 */
export async function serveModel(onRequest: (body: string) => Promise<object | undefined>) {
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    const url = request.url as string;
    const json = (value) => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    const stream = (events, tail = '') =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(
          events
            .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
            .join('') + tail,
        );

    if (/count_?tokens/i.test(url)) return json({ input_tokens: 1, totalTokens: 1 });
    if (request.method !== 'POST') return response.writeHead(404).end();
    const tool = await onRequest(body);
    if (url.includes('/messages')) return JSON.parse(body).stream ? stream(messageEvents(tool)) : json(WHOLE_MESSAGE);
    if (url.includes('/responses')) return stream(RESPONSE_EVENTS);
    if (url.includes('/chat/completions')) return stream(CHAT_CHUNKS, 'data: [DONE]\n\n');
    return url.includes('stream') ? stream([CANDIDATES]) : json(CANDIDATES);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

const MESSAGE = { id: 'msg_1', type: 'message', role: 'assistant', model: 'mock', content: [], usage };
const WHOLE_MESSAGE = { ...MESSAGE, content: [{ type: 'text', text }], stop_reason: 'end_turn' };

function messageEvents(tool: any) {
  const [block, delta] = tool
    ? [
        { type: 'tool_use', id: 'toolu_1', name: tool.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(tool.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ];
  return [
    { type: 'message_start', message: MESSAGE },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

const RESPONSE_EVENTS = [
  { type: 'response.created', response: { id: 'r1' } },
  {
    type: 'response.output_item.done',
    item: { type: 'message', role: 'assistant', id: 'm1', content: [{ type: 'output_text', text }] },
  },
  { type: 'response.completed', response: { id: 'r1', usage } },
];

const CHAT_CHUNKS = [{ delta: { role: 'assistant', content: text } }, { delta: {}, finish_reason: 'stop' }].map(
  (choice) => ({
    id: 'c1',
    choices: [{ index: 0, ...choice }],
  }),
);

const CANDIDATES = { candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }] };
