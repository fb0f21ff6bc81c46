"""Stand-ins for model servers on loopback, with the behaviour that their source, docs or error reports show."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

WORDS = ["Bring", " some", " tea", "."]
STANDARD_FIELDS = {
    *("model", "messages", "stream", "temperature", "top_p", "seed", "response_format", "logprobs", "top_logprobs"),
    *("max_tokens", "max_completion_tokens", "reasoning_effort"),
}


class Rejection(Exception):  # noqa: N818
    def __init__(self, status, headers=(), **error):
        self.status = status
        self.headers = dict(headers)
        self.error = error


class StandIn:
    """Accepts anything, and answers with WORDS."""

    def __init__(self):
        self.bodies = []
        self.headers = []

    def pages(self):
        return {"/v1/models": {"data": [{"id": "any"}]}}

    def complete(self, body):
        """The chunks of the reply. It may raise a Rejection."""
        return chunks(body["max_tokens"])


def chunks(limit, reasoning=0, field="reasoning", words=WORDS):
    deltas = [{"content": None, field: "hm"}] * reasoning + [{"content": word} for word in words]
    ending = {"delta": {}, "finish_reason": "length" if len(deltas) > limit else "stop"}
    return [*({"choices": [{"delta": delta}]} for delta in deltas[:limit]), {"choices": [ending]}, {"usage": {}}]


class Ollama(StandIn):
    """Ignores unknown fields, lists the latest pull first, and loads a model on its first request."""

    def __init__(self, context=4096):
        super().__init__()
        self.context = context
        self.pulled = ["nomic-embed-text:latest", "qwen3:latest"]
        self.loaded = []

    def pages(self):
        listed = [{"id": name, "created": 1000 + age, "owned_by": "library"} for age, name in enumerate(self.pulled)]
        running = [{"name": name, "model": name, "context_length": self.context} for name in self.loaded]
        return {"/v1/models": {"data": listed[::-1]}, "/api/ps": {"models": running}}

    def complete(self, body):
        self.loaded = [body["model"] if ":" in body["model"] else f"{body['model']}:latest"]
        return chunks(body["max_tokens"], reasoning=0 if body.get("reasoning_effort") == "none" else 500)


class LmStudio(Ollama):
    """`obeys` is false for a model whose template it cannot switch."""

    def __init__(self, context=4096, obeys=True):
        super().__init__(context)
        self.obeys = obeys

    def pages(self):
        instances = [{"id": "qwen3", "config": {"context_length": self.context}} for _ in self.loaded]
        return {
            "/v1/models": {"data": [{"id": "text-embedding-nomic-embed-text-v1.5"}, {"id": "qwen3"}]},
            "/api/v1/models": {"models": [{"type": "llm", "key": "qwen3", "loaded_instances": instances}]},
        }

    def complete(self, body):
        self.loaded = [body["model"]]
        switched_off = self.obeys and body.get("reasoning_effort") == "none"
        return chunks(body["max_tokens"], 0 if switched_off else 500, "reasoning_content")


class Vllm(StandIn):
    """A release that knows only three efforts, and switches reasoning through the chat template."""

    def pages(self):
        adapter = {"id": "tuned", "parent": "base", "max_model_len": None, "created": 1}
        return {"/v1/models": {"data": [{"id": "base", "max_model_len": 3000, "created": 1}, adapter]}}

    def complete(self, body):
        if body.get("reasoning_effort", "low") not in ("low", "medium", "high"):
            raise Rejection(400, message="[{'type': 'literal_error', 'loc': ('body', 'reasoning_effort')}]", param=None)
        thinks = body.get("chat_template_kwargs", {}).get("enable_thinking", True)
        return chunks(body["max_tokens"], 500 if thinks else 0)


class OpenAi(StandIn):
    """`efforts` are those that the model takes. With none, it is not a reasoning model."""

    def __init__(self, *efforts, words=WORDS):
        super().__init__()
        self.efforts = efforts
        self.words = words

    def complete(self, body):
        for name in body:
            if name not in STANDARD_FIELDS or (name == "reasoning_effort" and not self.efforts):
                raise Rejection(400, message=f"Unrecognized request argument supplied: {name}", param=None)
        if not self.efforts:
            return chunks(body["max_tokens"])
        effort = body.get("reasoning_effort", "medium")
        if effort not in self.efforts:
            raise Rejection(400, param="reasoning_effort", code="unsupported_value")
        for name in ("max_tokens", *(() if effort == "none" else ("temperature", "top_p", "logprobs"))):
            if name in body:
                raise Rejection(400, param=name, code="unsupported_parameter")
        hidden_reasoning = {"none": 0, "minimal": 50, "low": 600, "medium": 5000}[effort]
        return chunks(max(0, body["max_completion_tokens"] - hidden_reasoning), words=self.words)


@contextmanager
def serving(stand_in):
    """Yields its URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            page = stand_in.pages().get(self.path)
            self.answer(200 if page else 404, json.dumps(page) if page else "404 page not found")

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            stand_in.bodies.append(body)
            stand_in.headers.append(self.headers)
            try:
                events = stand_in.complete(body)
            except Rejection as rejection:
                self.answer(rejection.status, json.dumps({"error": rejection.error}), rejection.headers)
                return
            if body.get("stream"):
                self.answer(200, "".join(f"data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events))
            else:
                self.answer(200, json.dumps({"choices": [{"message": {"content": WORDS[0]}, "logprobs": None}]}))

        def answer(self, status, text, headers=()):
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in dict(headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
