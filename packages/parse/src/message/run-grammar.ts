/**
 * Runs a nearley grammar over a short text. Which rules apply depends only on the types of the tokens, so nearley parses
 * each sequence of types once, and the rules that it chose are then applied to the tokens of every such text.
 */
import nearley from "nearley";
import { Memo } from "./memo.ts";

interface Token {
  type: string;
}

/** A parse in postfix order: take the next token, or apply a rule to the values on top of the stack. */
type Step = "token" | { arity: number; apply: (parts: unknown[]) => unknown };

const MOST_SHAPES = 500;

type Runner<Result> = (text: string) => Result | undefined;

export function grammarRunner<Result>(rules: () => nearley.CompiledRules): Runner<Result> {
  let run: Runner<Result> | undefined;
  return (text) => {
    run ??= runnerOf(rules());
    return run(text);
  };
}

function runnerOf<Result>(rules: nearley.CompiledRules): Runner<Result> {
  const lexer = rules.Lexer as nearley.Lexer;
  const grammar = nearley.Grammar.fromCompiled({ ...rules, ParserRules: rules.ParserRules.map(recording) });
  const shapes = new Memo(MOST_SHAPES, (_, text: string) => stepsOf(grammar, text));
  return (text) => {
    const tokens = tokensOf(lexer, text);
    const steps = tokens && shapes.get(tokens.map(({ type }) => type).join(), text);
    return steps && (replay(steps, tokens) as Result);
  };
}

/** The same rule, giving its steps in place of its value. */
function recording({ name, symbols, postprocess }: nearley.ParserRule): nearley.ParserRule {
  const step: Step = { arity: symbols.length, apply: postprocess ?? ((parts) => parts) };
  return { name, symbols, postprocess: (parts) => [parts.map((part) => (Array.isArray(part) ? part : "token")), step] };
}

function tokensOf(lexer: nearley.Lexer, text: string): Token[] | undefined {
  const tokens: Token[] = [];
  try {
    lexer.reset(text);
    for (let token = lexer.next(); token; token = lexer.next()) tokens.push(token as unknown as Token);
    return tokens;
  } catch {
    return undefined;
  }
}

function stepsOf(grammar: nearley.Grammar, text: string): Step[] | undefined {
  // nearley's description of a syntax error walks every state, and is slow for nothing.
  const parser = Object.assign(new nearley.Parser(grammar), { reportError: () => "" });
  try {
    return parser.feed(text).results[0]?.flat(Number.POSITIVE_INFINITY);
  } catch {
    return undefined;
  }
}

function replay(steps: readonly Step[], tokens: readonly Token[]): unknown {
  const stack: unknown[] = [];
  let taken = 0;
  for (const step of steps) {
    if (step === "token") stack.push(tokens[taken++]);
    else {
      const parts = new Array(step.arity);
      for (let at = step.arity - 1; at >= 0; at -= 1) parts[at] = stack.pop();
      stack.push(step.apply(parts));
    }
  }
  return stack[0];
}
