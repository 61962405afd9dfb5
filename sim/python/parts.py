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


# part: follow
def follow(iterates, steps):
    """Returns the last iterate before any divergence, and the loss at about 200 steps."""
    curve, everything = {}, torch.arange(n)
    for k, x in enumerate(iterates):
        if k > 0 and has_diverged(x):
            break
        last = x
        if k % math.ceil(steps / 200) == 0 or k == steps:
            curve[k] = value(x, everything).item()
    return last.tolist(), curve
