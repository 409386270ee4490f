// The one SPI panel. It knows how to address a rectangle; what to start it with is in ../panel.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include "driver/spi_master.h"

// A pin that is not wired is -1. The bus has a MISO only when a touch panel shares it.
typedef struct {
	spi_host_device_t host;
	int mosi, miso, sck, cs, dc, hz, mode;
} PanelWiring;

esp_err_t panelOpen(const PanelWiring *wiring);
void panelCommand(uint8_t command, const uint8_t *parameters, size_t count);
// Where the picture's top left pixel is in the controller's memory.
void panelSetOrigin(int column, int row);

// The pixels are copied, so their buffer is free when panelSend returns.
void panelBegin(int x, int y, int width, int height);
void panelSend(const uint16_t *pixels, size_t count);
void panelEnd(void);

// Lets another device use the bus, until the panel next needs it.
void panelYieldBus(void);
