"""Greedy replies of a transformers checkpoint, arranged to be quick on a CPU."""

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

MAX_TOKENS = 128


class LocalModel:
    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16)

    @torch.inference_mode()
    def __call__(self, chats):
        prompts = self.tokenizer.apply_chat_template(
            chats, add_generation_prompt=True, enable_thinking=False, return_dict=False
        )
        cache, mask, tokens = self._read(prompts)
        replies = [[] for _ in chats]
        rows = torch.arange(len(chats))
        while True:
            for row, token in zip(rows.tolist(), tokens.tolist(), strict=True):
                replies[row].append(token)
            going = (tokens != self.tokenizer.eos_token_id).nonzero()[:, 0]
            if not len(going) or len(replies[rows[going[0]]]) == MAX_TOKENS:
                return list(map(self._reply, prompts, replies))
            if len(going) < len(rows):  # finished rows leave the batch
                cache.batch_select_indices(going)
                rows, mask, tokens = rows[going], mask[going], tokens[going]
            positions = mask.sum(1, keepdim=True)
            mask = torch.nn.functional.pad(mask, (0, 1), value=1)
            step = self.model(tokens[:, None], mask, positions, past_key_values=cache)
            tokens = step.logits[:, -1].argmax(-1)

    def _read(self, prompts):
        """Reads each prompt alone, from where it differs from the one before, and joins them."""
        longest = max(map(len, prompts))
        cache, previous, states, tokens = DynamicCache(), [], [], []
        for prompt in prompts:
            shared = _shared_start(previous, prompt[:-1])
            if previous:
                cache.crop(shared - len(previous))
            new = torch.tensor([prompt[shared:]])
            logits = self.model(new, past_key_values=cache, logits_to_keep=1).logits
            tokens.append(logits[0, -1].argmax())
            both = torch.stack([torch.stack([layer.keys, layer.values]) for layer in cache.layers])
            states.append(torch.nn.functional.pad(both, (0, 0, longest - len(prompt), 0)))
            previous = prompt
        joined = DynamicCache()
        for layer, (keys, values) in enumerate(torch.cat(states, dim=2)):
            joined.update(keys, values, layer)
        mask = torch.tensor([[0] * (longest - len(p)) + [1] * len(p) for p in prompts])
        return joined, mask, torch.stack(tokens)

    def _reply(self, prompt, reply):
        is_whole = reply[-1] == self.tokenizer.eos_token_id
        return {
            "response": self.tokenizer.decode(reply, skip_special_tokens=True),
            "finish_reason": "stop" if is_whole else "length",
            "usage": {"prompt_tokens": len(prompt), "completion_tokens": len(reply)},
        }


def _shared_start(one, other):
    alike = [a == b for a, b in zip(one, other, strict=False)]
    return [*alike, False].index(False)
