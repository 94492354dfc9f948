import { beforeAll, describe, expect, it } from 'vitest';
import { prepareMath, speak, toSegments } from '..';

function isTypeset(text: string): boolean {
  return toSegments(text).some((segment) => segment.kind === 'math' && segment.row);
}

beforeAll(() => prepareMath(['\\(x\\)']));

describe('TeX', () => {
  it('sets `mod` apart, and takes no French elision beside it for a prime', () => {
    const text = String.raw`S'il est dans l’ensemble, \(a \mod 2\)`;
    expect(speak(text)).toBe("S'il est dans l’ensemble, a mod 2");
    expect(
      toSegments(text)
        .at(-1)
        .row.map(({ kind }) => kind),
    ).toEqual(['letter', 'gap', 'word', 'gap', 'number']);
  });

  it.each([
    [String.raw`\frac{x+3}{x-4}`, '(x + 3)/(x − 4)'],
    [String.raw`2\frac34`, '2 3/4'],
    [String.raw`\sqrt[3]{x+1}`, '∛(x + 1)'],
    [String.raw`(-3)^2 \ne -3^2`, '(−3)² ≠ −3²'],
    [String.raw`\left(\frac12\right)^{n+1}`, '(1/2)^(n+1)'],
    [String.raw`\sin^2 x + \cos^{-1} y`, 'sin²x + cos⁻¹ y'],
    [String.raw`\log_2 8`, 'log₂ 8'],
    [String.raw`m\angle ABC = 30^\circ`, 'm∠ABC = 30°'],
    [String.raw`12^\circ 4' 48''`, `12° 4' 48''`],
    [String.raw`35\text{ cm}^2`, '35 cm²'],
    [String.raw`10\,\mathrm{m/s}`, '10 m/s'],
    [String.raw`5m + 3`, '5m + 3'],
    [String.raw`50\%`, '50%'],
    [String.raw`0.1\overline{6}`, '0.16\u0305'],
    [String.raw`(2,3)`, '(2, 3)'],
    [String.raw`|x-1|`, '|x − 1|'],
    [String.raw`f'(x) = 2\pi x_1`, "f'(x) = 2πx₁"],
    [String.raw`3 + \_\_\_`, '3 + ___'],
  ])('says %s as it says %s', (tex, plain) => {
    expect(speak(`\\(${tex}\\)`)).toBe(speak(plain));
  });

  it.each([
    [String.raw`\sum_{i=1}^n i`, 'the sum from i equals 1 to n of i'],
    [String.raw`\lim_{x\to0} x`, 'the limit as x goes to 0 of x'],
    [String.raw`{}^n C_r`, 'super n capital C sub r'],
    [String.raw`{}_6^{14}C`, 'super 14 sub 6 capital C'],
    [String.raw`x \xrightarrow[p]{t^2} y`, 'x goes to, with t squared and p, y'],
    [String.raw`\ddot{x} \mbox{ if } y`, 'x double dot if y'],
    [String.raw`\overline{PQ}`, 'segment P Q'],
    [String.raw`\binom{n}{k}`, 'open paren n choose k close paren'],
    [String.raw`\begin{pmatrix}1&2\\3&4\end{pmatrix}`, 'the matrix row 1: 1, 2; row 2: 3, 4'],
    [String.raw`\begin{aligned}2x&=4\\x&=2\end{aligned}`, '2 x equals 4; x equals 2'],
    [String.raw`2x=4\\x=2`, '2 x equals 4; x equals 2'],
  ])('says %s as "%s"', (tex, words) => {
    expect(speak(`$$${tex}$$`)).toBe(words);
  });

  it.each([
    String.raw`\frac{1}{`,
    String.raw`\href{https://example.com}{x}`,
    String.raw`\includegraphics{a.png}`,
    String.raw`\def\a{xx}\a`,
    String.raw`\cancel{x}`,
  ])('shows %s as typed', (tex) => {
    expect(isTypeset(`\\(${tex}\\)`)).toBe(false);
  });
});
