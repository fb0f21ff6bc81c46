"""A program that traces itself with OpenTelemetry and LangSmith, and calls Adab. It prints what was traced."""

import json
import os
from contextlib import ExitStack

from guardrails.utils import hub_telemetry_utils
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.langchain import LangChainTracer
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter


def tracing_settings():
    return {name: value for name, value in os.environ.items() if name.startswith(("OTEL_", "LANG", "HF_HUB_DISABLE"))}


def main():
    runs = []
    LangChainTracer._persist_run_single = lambda _, run: runs.append(str(run.inputs))
    LangChainTracer._update_run_single = lambda *_: None
    reports = InMemorySpanExporter()
    hub_telemetry_utils.OTLPSpanExporter = lambda endpoint: reports
    hub_telemetry_utils.BatchSpanProcessor = SimpleSpanProcessor
    before = tracing_settings()

    from guardrails import Guard
    from langchain_core.messages import HumanMessage

    import guards
    from tests.fakes import scripted
    from tests.web import KEY, Site, ask

    after = tracing_settings()
    spans = InMemorySpanExporter()
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    trace.set_tracer_provider(provider)
    adab = scripted("Use both hands.")

    def step(_):
        adab.model.invoke([HumanMessage("PRIVATE")])
        adab.ask("PRIVATE: a gift in Japan?")

    with trace.get_tracer("host").start_as_current_span("the host's span"):
        step(None)
        RunnableLambda(step).invoke("the host's input")
    with ExitStack() as stack:
        site = Site(None, stack, lambda _: adab, api_key=KEY)
        ask(site.api(), "PRIVATE").raise_for_status()
        site.client().get("/config").raise_for_status()
    names = [span.name for span in spans.get_finished_spans()]
    Guard().use(guards.Respectful(adab.checks, on_fail="noop")).validate("Fine.")
    print(
        json.dumps(
            {"kept": before == after, "spans": names, "runs": runs, "reports": len(reports.get_finished_spans())}
        )
    )
