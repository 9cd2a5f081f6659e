"""The OLED, on an I2C bus, on an SPI bus or in memory."""
