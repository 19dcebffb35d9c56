"""An OpenAI-compatible chat server.

with StandInOpenAI(lambda prompt: "Yes.") as server:
    server.faults.append(refusal(429, "slow down", {"Retry-After": "1"}))
    Client("any-model", server.url).ask("Well?")
"""

from stand_in_server import Reply, StandIn


def completion(text, finish_reason="stop"):
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    head = {"id": "1", "object": "chat.completion", "created": 0, "model": "stand-in"}
    return Reply(200, {**head, "choices": [choice]})


def choices(*given, **fields):
    return Reply(200, {"choices": list(given), **fields})


def refusal(status, message, headers=None, code=None):
    return Reply(status, {"error": {"message": message, "code": code}}, headers or {})


class StandInOpenAI(StandIn):
    """`answer(prompt)` gives the text, or a whole Reply. With `key`, any other key is refused."""

    def __init__(self, answer, key=None, latency=0.0):
        super().__init__(latency)
        self.url += "/v1"
        self.answer = answer
        self.key = key

    @property
    def prompts(self):
        return [request.body["messages"][-1]["content"] for request in self.requests]

    def respond(self, request):
        sent = request.headers.get("authorization", "").removeprefix("Bearer ")
        if request.path != "/v1/chat/completions":
            return refusal(404, "Not found")
        if self.key and sent != self.key:
            return refusal(401, f"Incorrect API key provided: {sent}")
        answer = self.answer(request.body["messages"][-1]["content"])
        return answer if isinstance(answer, Reply) else completion(answer)
