"""The llama.cpp process. Reads its options as one JSON line, prints its address, and ends when its input closes."""

import json
import os
import sys


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # sharing cores as equals, its threads and the guard's would spin while waiting for each other
    import xllamacpp

    options = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = options["path"]
    params.hostnames = [options["host"]]
    params.port = options.get("port", 0)
    params.api_keys = [options["key"]]
    params.ui = False
    params.endpoint_slots = False
    params.offline = True
    params.verbosity = 1
    params.warmup = False
    params.n_ctx = options["context"]
    params.n_parallel = options["slots"]
    # A cancellation is noticed between batches, so they are small. Each must still hold a token of every slot.
    params.n_batch = params.n_ubatch = max(32, options["slots"])
    params.cache_ram_mib = 256  # the states of other conversations
    if options["slots"] == 1:  # or the shared system prompt passes for a match, and those states are not looked at
        params.slot_prompt_similarity = 0
    if sys.platform != "darwin":  # on a CPU it reads a long prompt more slowly
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE  # mapped and repacked weights would both stay
    params.reasoning_format = xllamacpp.common_reasoning_format.COMMON_REASONING_FORMAT_NONE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = options["threads"]
    server = xllamacpp.Server(params)
    print("ready", server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
