"""The lm-evaluation-harness task that triglot.yaml declares."""

from functools import partial
from typing import Any

from lm_eval.api.task import ConfigurableTask
from lm_eval.models.api_models import LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER, TemplateAPI

from triglot.dataset.loading import load
from triglot.dataset.manifest import SPLIT
from triglot.evaluation.run.prompts import with_system
from triglot.harness.lm_eval_servers import adapt
from triglot.harness.marks import METRICS, NOT_OK, Line, Marker, average, values
from triglot.support.errors import TriglotError

_FAULTS = ("contamination", *NOT_OK)


class _Value(float):
    """lm-eval logs it as a number, and hands it on to `_average`, which needs its line."""

    line: Line


def _average(name: str, found: list[_Value]) -> float:
    return average(name, (value.line for value in found))


class Triglot(ConfigurableTask):  # type: ignore[misc]
    """Its metadata gives `source`, and may give `config` and `filters`, as for `triglot.load`."""

    def __init__(self, config: dict[str, Any]) -> None:
        # Not a method, since lm-eval copies its config deeply, and with it a method's task.
        def marks(row: dict[str, Any], replies: list[str]) -> dict[str, _Value]:
            [reply] = replies
            text = "" if reply == LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER else str(reply)
            finish_reason = getattr(reply, "finish_reason", None)
            line = self._marker.line(row, response=text, finish_reason=finish_reason)
            found = {name: _Value(value) for name, value in values(line).items()}
            for value in found.values():
                value.line = line
            return found

        metrics = [
            {
                "metric": name,
                "aggregation": partial(_average, name) if name in METRICS else "mean",
                "higher_is_better": name not in _FAULTS,
            }
            for name in METRICS + NOT_OK
        ]
        settings = {name: value for name, value in config.items() if name != "class"}
        super().__init__(config=settings | {"metric_list": metrics, "process_results": marks})

    def download(self, dataset_kwargs: object = None) -> None:
        metadata = self.config.metadata
        if "source" not in metadata:
            raise TriglotError(
                """name the dataset, as in --metadata '{"source": "build/dataset"}'"""
            )
        source, config = metadata["source"], metadata.get("config", "core")
        self._marker = Marker(source, config)
        rows = load(source, config, **metadata.get("filters", {}))
        self.dataset = {SPLIT: rows}
        self.VERSION = str(rows.info.version)
        metadata["signature"] = self._marker.signature

    def build_all_requests(self, **options: Any) -> None:
        # A task meets the model only here, as the owner of the chat template.
        model = getattr(options.get("chat_template"), "__self__", None)
        adapt(model)
        if model is None and "base_url" in self.config.metadata:
            # The length of prompts cannot be checked. Under this name, the limit cuts none.
            generation = self.config.generation_kwargs
            if limit := generation.pop("max_gen_toks", None):
                generation.setdefault("max_tokens", limit)
        # lm-eval's cache of requests would give one config the prompts of another.
        super().build_all_requests(**options | {"cache_requests": False})
        if isinstance(model, TemplateAPI) and model.tokenized_requests:
            self._check_prompts_fit(model)

    def _check_prompts_fit(self, model: Any) -> None:
        """lm-eval would cut off the start of a long prompt, which some scripts need sooner."""
        prompts = [request.args[0] for request in self.instances]
        longest = max(map(len, model.tok_encode(prompts, add_special_tokens=model.add_bos_token)))
        needed = longest + self.config.generation_kwargs["max_gen_toks"] + 1
        if needed > model.max_length + 1:
            raise TriglotError(
                f"the longest prompt and its reply need {needed:,} tokens, and lm-eval would cut "
                f"the prompt to fit; add max_length={needed} or more to --model_args"
            )

    def fewshot_context(
        self, doc: dict[str, Any], num_fewshot: int, system_instruction: Any = None, **options: Any
    ) -> Any:
        if not doc.get("messages"):
            return super().fewshot_context(doc, num_fewshot, system_instruction, **options)
        if not options.get("apply_chat_template"):
            raise TriglotError("the rows of this config are chats; add --apply_chat_template")
        return options["chat_template"](with_system(doc["messages"], system_instruction))
