// The SPI device of a resistive touch panel's controller. ../touch/xpt2046.ts speaks to it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include "driver/spi_master.h"

// A whole number of words, as DMA needs for what it receives.
#define TOUCH_BYTES 24

typedef struct {
	spi_host_device_t host;
	bool sharesPanelBus;
	int mosi, miso, sck, cs;
} TouchWiring;

esp_err_t touchOpen(const TouchWiring *wiring);
// Each has TOUCH_BYTES, and need not suit DMA.
esp_err_t touchExchange(const uint8_t *out, uint8_t *in);
