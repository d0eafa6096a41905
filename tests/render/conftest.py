from io import BytesIO

import numpy as np
import pytest
from PIL import Image


@pytest.fixture(scope="session")
def pixels():
    """Reads a PNG's palette indices, row by row."""
    return lambda png: np.asarray(Image.open(BytesIO(png)))
