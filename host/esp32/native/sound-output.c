#include "sound-output.h"

#include "driver/gpio.h"
#include "driver/i2s_pdm.h"
#include "driver/i2s_std.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "soc/soc_caps.h"
#if SOC_DAC_SUPPORTED
	#include "driver/dac_continuous.h"
#endif

#define QUEUED_BLOCKS 2
// Long enough that the rests of a tune do not switch the amplifier.
#define BLOCKS_BEFORE_REST (2000 / BLOCK_MS)
#define TIMEOUT_MS 1000

static SoundWiring wiring;
static i2s_chan_handle_t i2s;
static bool running;
static int silentBlocks;
static TickType_t restedUntil;

static bool isDac(void)
{
	return wiring.kind == SOUND_DAC || wiring.kind == SOUND_BOTH_DACS;
}

// A DAC and a buzzer cannot go below zero, so the wave rides on a bias. One at half scale would hiss,
// and pop as it came and went. This one is only as high as the wave needs, and sinks in silence.
static int bias;

// Scales a sample, with `fullScale` made the whole range, to a level from 0 to 2 * `half`.
static int level(int sample, int fullScale, int half)
{
	int steps = (sample * half + (sample < 0 ? -fullScale : fullScale) / 2) / fullScale;
	if (steps > half) steps = half;
	if (steps < -half) steps = -half;
	if (bias < -steps) bias = -steps;
	return bias + steps;
}

#if SOC_DAC_SUPPORTED
static dac_continuous_handle_t dac;

static esp_err_t openDac(void)
{
	const dac_channel_mask_t channel = wiring.data == 25 ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1;
	const dac_continuous_config_t config = {
		.chan_mask = wiring.kind == SOUND_BOTH_DACS ? DAC_CHANNEL_MASK_ALL : channel,
		// The driver spreads each write over two descriptors, and widens each byte to two.
		.desc_num = 2 * QUEUED_BLOCKS,
		.buf_size = 4 * BLOCK_SAMPLES,
		.freq_hz = 2 * SOUND_HZ,
		.clk_src = DAC_DIGI_CLK_SRC_DEFAULT,
		.chan_mode = DAC_CHANNEL_MODE_SIMUL,
	};
	// While the DAC is off, this keeps the amplifier from listening to an open pin.
	gpio_pulldown_en(wiring.data);
	return dac_continuous_new_channels(&config, &dac);
}

static void switchDac(bool on)
{
	if (on) {
		dac_continuous_enable(dac);
		return;
	}
	// The driver would keep what is still queued, and start with it next time.
	vTaskDelay(pdMS_TO_TICKS((QUEUED_BLOCKS + 1) * BLOCK_MS));
	dac_continuous_disable(dac);
	gpio_pulldown_en(wiring.data);
}

static void writeDac(const int16_t *block)
{
	// Each goes twice, so it does not matter which half of a word the hardware sends first.
	static uint8_t levels[BLOCK_SAMPLES][2];
	// The game's mix stays under half scale.
	for (int i = 0; i < BLOCK_SAMPLES; i++) levels[i][0] = levels[i][1] = level(block[i], 16384, 127);
	dac_continuous_write(dac, levels[0], sizeof levels, NULL, TIMEOUT_MS);
}
#else
static esp_err_t openDac(void) { return ESP_ERR_NOT_SUPPORTED; }
static void switchDac(bool on) { (void)on; }
static void writeDac(const int16_t *block) { (void)block; }
#endif

// In mono a plain ESP32 swaps its samples in pairs, so each is sent to both channels instead. A
// later chip's PDM is the exception: on one line, it needs mono.
static i2s_slot_mode_t slotMode(void)
{
#if SOC_I2S_HW_VERSION_2
	if (wiring.kind == SOUND_PDM) return I2S_SLOT_MODE_MONO;
#endif
	return I2S_SLOT_MODE_STEREO;
}

static esp_err_t openI2s(void)
{
	// Only the first controller has PDM.
	i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
	channel.dma_desc_num = QUEUED_BLOCKS;
	channel.dma_frame_num = BLOCK_SAMPLES;
	// While a write to flash holds up the mixer, send silence and not the same blocks again.
	channel.auto_clear_after_cb = true;
	const esp_err_t error = i2s_new_channel(&channel, &i2s, NULL);
	if (error) return error;

	if (wiring.kind == SOUND_PDM) {
#if SOC_I2S_SUPPORTS_PDM_TX
		const i2s_pdm_tx_config_t pdm = {
			.clk_cfg = I2S_PDM_TX_CLK_DEFAULT_CONFIG(SOUND_HZ),
			.slot_cfg = I2S_PDM_TX_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, slotMode()),
			.gpio_cfg = {
				.clk = I2S_GPIO_UNUSED,
				.dout = wiring.data,
#if SOC_I2S_HW_VERSION_2
				.dout2 = I2S_GPIO_UNUSED,
#endif
			},
		};
		return i2s_channel_init_pdm_tx_mode(i2s, &pdm);
#else
		return ESP_ERR_NOT_SUPPORTED;
#endif
	}
	const i2s_std_config_t philips = {
		.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(SOUND_HZ),
		.slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
		.gpio_cfg = {
			.mclk = I2S_GPIO_UNUSED,
			.bclk = wiring.bck,
			.ws = wiring.ws,
			.dout = wiring.data,
			.din = I2S_GPIO_UNUSED,
		},
	};
	return i2s_channel_init_std_mode(i2s, &philips);
}

static void writeI2s(const int16_t *block)
{
	static uint16_t frames[BLOCK_SAMPLES][2];
	if (slotMode() == I2S_SLOT_MODE_MONO) {
		i2s_channel_write(i2s, block, BLOCK_SAMPLES * sizeof *block, NULL, TIMEOUT_MS);
		return;
	}
	if (wiring.kind == SOUND_BUZZER) {
		// The data line alone makes PWM: as many of a frame's 32 bits are high as the level says.
		// A buzzer is faint, so an eighth of full scale is all of its range.
		for (int i = 0; i < BLOCK_SAMPLES; i++) {
			const int bits = level(block[i], 4096, 16);
			frames[i][0] = (1 << (bits / 2)) - 1;
			frames[i][1] = (1 << (bits - bits / 2)) - 1;
		}
	} else {
		for (int i = 0; i < BLOCK_SAMPLES; i++) frames[i][0] = frames[i][1] = block[i];
	}
	i2s_channel_write(i2s, frames, sizeof frames, NULL, TIMEOUT_MS);
}

static void switchAmplifier(bool on)
{
	if (wiring.enable >= 0) gpio_set_level(wiring.enable, on != wiring.enableLow);
}

// The amplifier is on only while the output runs, so that it never hears it start or stop.
static void switchOutput(bool on)
{
	if (!on) switchAmplifier(false);
	if (isDac()) switchDac(on);
	else if (on) i2s_channel_enable(i2s);
	else i2s_channel_disable(i2s);
	if (on) switchAmplifier(true);
	running = on;
	restedUntil = xTaskGetTickCount();
}

esp_err_t soundOpen(const SoundWiring *given)
{
	wiring = *given;
	restedUntil = xTaskGetTickCount();
	if (wiring.enable >= 0) {
		const gpio_config_t enable = { .pin_bit_mask = 1ULL << wiring.enable, .mode = GPIO_MODE_OUTPUT };
		switchAmplifier(false);
		gpio_config(&enable);
	}
	return isDac() ? openDac() : openI2s();
}

static bool isSilent(const int16_t *block)
{
	for (int i = 0; i < BLOCK_SAMPLES; i++) {
		if (block[i]) return false;
	}
	return true;
}

void soundPlay(const int16_t *block)
{
	// PDM's silence is half scale, so it would pop in an amplifier that cannot be switched off.
	const bool mayRest = wiring.kind != SOUND_PDM || wiring.enable >= 0;
	if (!isSilent(block)) {
		silentBlocks = 0;
		if (!running) switchOutput(true);
	} else if (bias > 0) {
		bias--;
	} else if (running && mayRest && ++silentBlocks > BLOCKS_BEFORE_REST) {
		switchOutput(false);
	}

	// The mixer must keep time even at rest, since it may be counting out the wait before a note.
	if (!running) xTaskDelayUntil(&restedUntil, pdMS_TO_TICKS(BLOCK_MS));
	else if (isDac()) writeDac(block);
	else writeI2s(block);
}
