"""transformers' continuous batching, for callers on many threads: requests join between steps and stream back."""

import math
from collections.abc import Collection, Generator, Mapping, Sequence
from queue import Empty
from threading import Lock, Thread
from typing import Any
from uuid import uuid4

import torch
from transformers import ContinuousBatchingConfig, GenerationConfig, LogitsProcessorList
from transformers.generation.continuous_batching.cache import group_layers_by_attn_type
from transformers.generation.continuous_batching.cb_logits_processors import ContinuousBatchingLogitsProcessorList
from transformers.generation.continuous_batching.continuous_api import ContinuousBatchingManager, OutputRouter

from assistant.errors import AdabError, Cancelled, explain
from assistant.models.huggingface.sampler import Request, Sampler

_PAGE_TOKENS = 64
"""Prompts share the cache of their common beginning in whole pages."""
_STEP_TOKENS = 1024
"""The most of the prompts that one step reads, which bounds how long the other replies pause."""
_GRAPH_TOKENS = 2048
"""A CUDA graph is recorded for each multiple of this many cached tokens."""
_POLL_SECONDS = 0.05
_ONE_STEP_AT_A_TIME = Lock()


def can_batch(network: Any) -> bool:
    try:
        group_layers_by_attn_type(network.config.get_text_config())
    except ValueError:  # recurrent, convolutional or chunked layers
        return False
    return bool(network.is_backend_compatible() and network.config._attn_implementation == "sdpa")


class Batcher:
    def __init__(self, network: Any, stops: Collection[int], rows: int, cache_tokens: int) -> None:
        """A step advances at most `rows` requests. Those that do not fit the cache together take turns."""
        self._stops = list(stops)
        self._requests: dict[str, Request] = {}
        self._starting = Lock()
        self._closed = False
        vocabulary = network.config.get_text_config().vocab_size
        sampler = Sampler(self._requests, stops, rows, vocabulary, network.device)
        self._manager = _Manager(network, GenerationConfig(do_sample=False), _config(network, rows, cache_tokens))
        self._manager.logit_processor = ContinuousBatchingLogitsProcessorList(LogitsProcessorList([sampler]))
        self._manager.logit_processor.tensors_required = 1
        self._manager.output_router = _Router(self._requests, sampler)
        with _ONE_STEP_AT_A_TIME:
            self._manager.warmup()

    def tokens(self, request: Request) -> Generator[int, None, None]:
        """The reply, without its stop token. Closing the generator takes the request out of the batch."""
        request_id = uuid4().hex
        self._requests[request_id] = request
        try:
            self._submit(request_id, request)
            sent = 0
            while True:
                output = self._next_output(request)
                yield from (token for token in output.generated_tokens[sent:] if token not in self._stops)
                sent = len(output.generated_tokens)
                if output.is_finished():
                    return
        finally:
            del self._requests[request_id]
            self._manager.cancel_request(request_id)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._manager.is_running():
                self._manager.stop(hard_stop=True)

    def _submit(self, request_id: str, request: Request) -> None:
        with self._starting:
            if self._closed:
                raise Cancelled
            self._keep_running()
            self._manager.add_request(
                request.prompt, request_id, request.sampling.max_tokens, streaming=True, eos_token_id=self._stops
            )

    def _keep_running(self) -> None:
        """Start the loop: for the first request, and again after a fault, which ends it."""
        if self._manager.background_thread_status.can_accept_new_requests() is not None:
            self._manager.join(stop_trigger_time=0)
        if not self._manager.is_running():
            # The loop's thread inherits being a daemon. Otherwise a program that never closes this could not exit.
            starter = Thread(target=self._manager.start, daemon=True)
            starter.start()
            starter.join()

    def _next_output(self, request: Request) -> Any:
        while not (request.sampling.cancel.is_set() or self._closed):
            try:
                output = request.outputs.get(timeout=_POLL_SECONDS)
            except Empty:
                if not self._manager.is_running() and request.outputs.empty() and not self._closed:
                    raise _fault("it stopped as the request arrived") from None
                continue
            if output.error is None:
                return output
            if not self._closed:
                raise _fault(output.error)
        raise Cancelled


class _Manager(ContinuousBatchingManager):
    """Shares the GPU with the encoders and with a second model."""

    def _generation_step(self) -> None:
        # The inputs are copied on the default stream, where they may be queued behind an encoder's work.
        stream = self.batch_processor.inputs_and_outputs.compute_stream
        if stream is not None:
            stream.wait_stream(torch.cuda.current_stream())
        # Recording a CUDA graph synchronises the device, which would break another model's recording.
        with _ONE_STEP_AT_A_TIME:
            super()._generation_step()


class _Router(OutputRouter):
    """Hands each output to the thread that waits for it. It runs in the loop's thread, between steps."""

    def __init__(self, requests: Mapping[str, Request], sampler: Sampler) -> None:
        super().__init__()
        self._requests = requests
        self._sampler = sampler

    def deliver(self, output: Any) -> None:
        request = self._requests.get(output.request_id)
        if request is None:
            return
        if request.wants_probabilities and output.error is None:
            request.likeliest = self._sampler.likeliest(output.request_id)
        request.outputs.put(output)

    def deliver_batch(self, outputs: Sequence[Any]) -> None:
        for output in outputs:
            self.deliver(output)


def _config(network: Any, rows: int, cache_tokens: int) -> Any:
    return ContinuousBatchingConfig(
        page_size=_PAGE_TOKENS,
        num_blocks=math.ceil(cache_tokens / _PAGE_TOKENS),  # left open, it takes 90% of the free memory
        max_batch_tokens=_STEP_TOKENS,
        max_requests_per_batch=rows,
        use_cuda_graph=(False, network.device.type == "cuda"),  # for writing only: prompts have too many shapes
        kv_padding_interval_size=_GRAPH_TOKENS,
        use_async_batching=False,  # a grammar must see each token before the next step
        auto_switch_to_flash=False,  # it would download kernels from the hub, and run them
    )


def _fault(cause: str) -> AdabError:
    return AdabError(explain(RuntimeError(cause)) or f"The model failed ({cause[:200]}). Try again.")
