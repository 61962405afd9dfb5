# The parts that scripts are made of. A script takes those whose names it uses.

# part: stream
def stream(seed, index):
    """SplitMix64, keyed as SGD Lab keys it, so that the same rows are drawn."""
    step, mask = 0x9E3779B97F4A7C15, 2**64 - 1

    def mix(z):
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & mask
        z = (z ^ z >> 27) * 0x94D049BB133111EB & mask
        return z ^ z >> 31

    state = mix(mix(seed + step & mask) + index * step & mask)
    while True:
        state = state + step & mask
        yield mix(state)


def below(random, count):
    return (next(random) >> 24) * count >> 40


# part: full_batches
def full_batches():
    return itertools.repeat(torch.arange(n))


# part: with_replacement
def with_replacement(batch, random):
    while True:
        yield torch.tensor([below(random, n) for _ in range(batch)])


# part: shuffle
def shuffle(deck, count, random):
    """The first steps of a Fisher-Yates shuffle."""
    for here in range(count):
        there = here + below(random, n - here)
        deck[here], deck[there] = deck[there], deck[here]
    return torch.tensor(deck[:count])


# part: without_replacement
def without_replacement(batch, random):
    deck = list(range(n))
    while True:
        yield shuffle(deck, batch, random)


# part: reshuffle
def reshuffle(batch, random):
    deck = list(range(n))
    while True:
        yield from shuffle(deck, n, random).split(batch)


# part: cyclic
def cyclic(batch):
    return itertools.cycle(torch.arange(n).split(batch))


# part: drawn_start
def drawn_start(scale, random):
    """Uniform within scale / sqrt(inputs) of zero, layer by layer."""
    layers = [layer for layer in make_model() if isinstance(layer, nn.Linear)]
    return torch.tensor([
        scale / math.sqrt(layer.in_features) * (2 * (next(random) >> 11) / 2**53 - 1)
        for layer in layers
        for _ in range(layer.out_features * (layer.in_features + 1))
    ])


# part: table
def table(text):
    return torch.tensor([[float(cell) for cell in line.split()] for line in text.strip().splitlines()])


# part: softplus
def softplus(u):
    return torch.logaddexp(u, torch.zeros_like(u))


# part: cot
def cot(u):
    return 1 / torch.tan(u)


# part: cbrt
def cbrt(u):
    return torch.sign(u) * torch.abs(u) ** (1 / 3)


# part: larger
def larger(a, b):
    """At a tie this has the slope of a, as on the page. torch.maximum would take half of each."""
    return a if a >= b or a.isnan() else b


# part: smaller
def smaller(a, b):
    """At a tie this has the slope of a, as on the page. torch.minimum would take half of each."""
    return a if a <= b or a.isnan() else b


# part: radicand
def radicand(u):
    """A root is infinitely steep at 0. As on the page, that slope times a slope of 0 gives 0, and not NaN."""
    if u.requires_grad and u == 0:
        u = u.clone()
        u.register_hook(lambda slope: slope.nan_to_num(1e200, 1e200, -1e200))
    return u


# part: dot
def dot(u, v):
    return (u * v).sum()


# part: Point
class Point(nn.Module):
    def __init__(self, dimension):
        super().__init__()
        self.x = nn.Parameter(torch.zeros(dimension))


# part: load
def load(model, x):
    vector_to_parameters(x.clone(), model.parameters())
    return model


def iterate(model):
    return parameters_to_vector(model.parameters()).detach()


# part: value
def value(x, rows):
    with torch.no_grad():
        return loss(load(scratch, x), rows)


# part: gradient
def gradient(x, rows):
    total = loss(load(scratch, x), rows)
    return torch.cat([part.flatten() for part in torch.autograd.grad(total, list(scratch.parameters()))])


# part: test_outputs
def test_outputs(x):
    with torch.no_grad():
        return load(scratch, x)(test[:, :-1]), test[:, -1]


# part: accuracy
def accuracy(outputs, targets):
    right = targets * outputs[:, 0] > 0 if outputs.shape[1] == 1 else outputs.argmax(dim=1) == targets
    return right.double().mean()


# part: sharpness
def sharpness(x):
    """The largest eigenvalue of the Hessian, by Lanczos's method."""
    parts = list(load(scratch, x).parameters())
    slopes = torch.autograd.grad(loss(scratch, everything), parts, create_graph=True)
    slope = parameters_to_vector(part.contiguous() for part in slopes) + 0 * parameters_to_vector(parts)
    basis, products = torch.zeros(0, len(x)), []
    v = torch.randn(len(x), generator=torch.Generator().manual_seed(0))
    while len(basis) < min(len(x), 40) and v.norm() > 1e-12:
        basis = torch.cat([basis, (v / v.norm())[None]])
        product = torch.autograd.grad(slope.dot(basis[-1]), parts, retain_graph=True)
        v = torch.cat([part.flatten() for part in product])
        products.append(v)
        for _ in range(2):
            v = v - basis.T @ (basis @ v)
    reduced = basis @ torch.stack(products).T
    return torch.linalg.eigvalsh(reduced)[-1] if reduced.isfinite().all() else math.nan


# part: follow
def follow(iterates, steps, average_from):
    """Returns a run's state at about 200 steps. The last is the one before any divergence."""
    x, _ = next(iterates)
    s = SimpleNamespace(k=0, x=x, average=x, size=0, size_sum=0, size_squares=0, gradient_sum=0)
    path = []
    for x, size in iterates:
        if has_diverged(x):
            break
        s.size = size
        if s.k % math.ceil(steps / 200) == 0:
            path.append(s)
        count = s.k + 1 - average_from
        slope = gradient(s.x, everything) if "mean squared gradient" in measures else torch.zeros(1)
        s = SimpleNamespace(
            k=s.k + 1,
            x=x,
            average=s.average + (s.x - s.average) / count if count > 0 else x,
            size=size,
            size_sum=s.size_sum + size,
            size_squares=s.size_squares + size * size,
            gradient_sum=s.gradient_sum + slope.dot(slope),
        )
    return path + [s]


# part: say
def say(text):
    """Prints a line, even on a console that lacks some of its letters."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


# part: report
def report():
    if repeats_on_the_page > 1:
        say(f"The page's charts show the mean of {repeats_on_the_page} repeats. These numbers are of the first.")
    for (name, _, steps, _, on_the_page), path in zip(runs, paths):
        last = path[-1]
        say(f"{name}, after {last.k} steps" + (":" if last.k == steps else ", just before it diverges:"))
        for (label, measure), theirs in zip(measures.items(), on_the_page):
            beside = "" if theirs is None else f" (the page has {theirs:.6g} for this repeat)"
            say(f"  {label} = {float(measure(last)):.6g}{beside}")


# part: plot
def plot():
    import matplotlib.pyplot as plt

    _, charts = plt.subplots(len(measures), figsize=(7, 1 + 2.5 * len(measures)), sharex=True, squeeze=False, layout="tight")
    for chart, (label, measure) in zip(charts[:, 0], measures.items()):
        curves = [[float(measure(s)) for s in path] for path in paths]
        for (name, *_), path, curve in zip(runs, paths, curves):
            chart.plot([s.k for s in path], curve, label=" " + name.replace("$", r"\$"))
        if label != "test accuracy" and all(height > -1e-9 for curve in curves for height in curve):
            chart.set_yscale("log")
        chart.set_ylabel(label)
    charts[0, 0].legend()
    charts[-1, 0].set_xlabel("step")
    plt.show()
