task: triglot
class: !function triglot.harness.lm_eval_task.Triglot
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: answer
num_fewshot: 0  # a row's prompt holds its own shots
generation_kwargs:
  until: ["<|endoftext|>"]  # by default, lm-eval would end a reply at its first empty line
  do_sample: false
  temperature: 0
  max_gen_toks: 1024
